#include "core/map/links.h"

#include "core/rulesets/tcs/survey.h"

size_t map_link_root(MapLinks *links, size_t counter)
{
    while (links->parent[counter] != counter) {
        size_t grandparent = links->parent[links->parent[counter]];
        links->parent[counter] = grandparent;
        counter = grandparent;
    }
    return counter;
}

void map_link(MapLinks *links, size_t a, size_t b)
{
    a = map_link_root(links, a);
    b = map_link_root(links, b);
    links->parent[a > b ? a : b] = a > b ? b : a;
}

/* A stack is one side's units in one cell that see equally far. They meet the same enemies. */
static uint64_t stack_key(TcsCell cell, unsigned side, bool sees_far)
{
    return (uint64_t)sees_far << 40 | (uint64_t)side << 32 | tcs_cell_key(cell);
}

typedef struct {
    const TcsBoard *board;
    TcsSurvey survey;
    TcsTable stacks; /* one more than the index of a counter in each */
    MapLinks links;
} Search;

/* Links the counter to one of each enemy stack in the place. The rest of that stack link themselves
 * to this counter's stack in their turn, so all end up together. */
static void meet(Search *search, size_t index, TcsCell from, const TcsPlace *place)
{
    const TcsCounter *counter = &search->board->counters[index];
    bool near = tcs_controls(search->board->sight, false, from, place->cell);
    for (unsigned side = 0; side < search->board->sides_count; side++) {
        if (side == counter->side || !(place->holding_ground & tcs_only(side)))
            continue;
        for (int far = !near; far <= 1; far++) {
            uint64_t enemy = tcs_table_get(&search->stacks, stack_key(place->cell, side, far));
            if (enemy) {
                search->links.in_contact[index] = true;
                map_link(&search->links, index, enemy - 1);
            }
        }
    }
}

static void look_about(Search *search, size_t index, TcsCell from)
{
    const TcsCounter *counter = &search->board->counters[index];
    const TcsControlZone *zone =
        counter->type->sees_far ? &search->survey.far : &search->survey.near;
    for (size_t i = 0; i < zone->count; i++) {
        const TcsPlace *place =
            tcs_place_at(&search->survey, (TcsCell){from.first + zone->offsets[i].first,
                                                    from.second + zone->offsets[i].second});
        if (place->holding_ground & tcs_enemies_of(counter->side))
            meet(search, index, from, place);
    }
}

static TcsFootprint ground_held(const TcsCounter *counter)
{
    return tcs_holds_ground(counter->type) ? tcs_footprint(counter) : (TcsFootprint){0};
}

MapLinks map_links(const TcsBoard *board)
{
    size_t count = board->counters_count;
    Search search = {
        board,
        tcs_survey_new(board),
        tcs_table_new(board->arena, count),
        {ARENA_NEW(board->arena, size_t, count), ARENA_NEW(board->arena, bool, count)}};
    tcs_survey(&search.survey, board);
    for (size_t i = 0; i < count; i++) {
        const TcsCounter *counter = &board->counters[i];
        TcsFootprint held = ground_held(counter);
        search.links.parent[i] = i;
        for (size_t k = 0; k < held.count; k++)
            *tcs_table_at(&search.stacks,
                          stack_key(held.cells[k], counter->side, counter->type->sees_far)) = i + 1;
    }
    for (size_t i = 0; i < count; i++) {
        TcsFootprint held = ground_held(&board->counters[i]);
        for (size_t k = 0; k < held.count; k++)
            look_about(&search, i, held.cells[k]);
    }
    return search.links;
}
