#include "core/rulesets/tcs/survey.h"

TcsSurvey tcs_survey_new(const TcsBoard *board)
{
    size_t cells = board->counters_count;
    for (size_t i = 0; i < board->counters_count; i++)
        cells += board->counters[i].unit.deployed_count;
    size_t places = cells;
    for (unsigned side = 0; side < board->sides_count; side++)
        places += board->sides[side].watches_count;
    return (TcsSurvey){
        .near = tcs_control_zone(board->sight, false),
        .far = tcs_control_zone(board->sight, true),
        /* Most cells asked for are empty, and a sparse table says so at the first try. */
        .by_cell = tcs_table_new(board->arena, 2 * places),
        .places = ARENA_NEW(board->arena, TcsPlace, places),
        .occupants = ARENA_NEW(board->arena, TcsOccupant, cells),
    };
}

static TcsPlace *find_place(const TcsSurvey *survey, TcsCell cell)
{
    if ((unsigned)cell.first > TCS_LAST_COORDINATE || (unsigned)cell.second > TCS_LAST_COORDINATE)
        return NULL;
    uint64_t place = tcs_table_get(&survey->by_cell, tcs_cell_key(cell));
    return place ? &survey->places[place - 1] : NULL;
}

const TcsPlace *tcs_place_at(const TcsSurvey *survey, TcsCell cell)
{
    static const TcsPlace empty = {0};
    const TcsPlace *place = find_place(survey, cell);
    return place ? place : &empty;
}

static TcsPlace *add_place(TcsSurvey *survey, TcsCell cell)
{
    uint64_t *place = tcs_table_at(&survey->by_cell, tcs_cell_key(cell));
    if (!*place) {
        survey->places[survey->places_count++] = (TcsPlace){cell};
        *place = survey->places_count;
    }
    return &survey->places[*place - 1];
}

static void occupy(TcsPlace *place, TcsOccupant *occupant, const TcsCounter *counter)
{
    *occupant = (TcsOccupant){counter, place->occupants};
    place->occupants = occupant;
    TcsSides side = tcs_only(counter->side);
    place->units |= side;
    place->stirred = place->stirred || counter->moved || counter->unit.deployed_count;
    if (!counter->type->air)
        place->ground_units |= side;
    if (tcs_holds_ground(counter->type))
        place->holding_ground |= side;
    if (counter->type->sees_far)
        place->seeing_far |= side;
}

static void see(const TcsPlace *from, TcsPlace *seen, bool near)
{
    seen->seen_by |= near ? from->units : from->seeing_far;
    seen->seen_far_by |= from->seeing_far;
}

/* T8. Control zones are symmetrical, so one sweep finds what a place sees and what sees it. */
static void sweep_around(TcsSurvey *survey, TcsGrid sight, TcsPlace *place)
{
    for (size_t i = 0; i < survey->far.count; i++) {
        TcsCell cell = {place->cell.first + survey->far.offsets[i].first,
                        place->cell.second + survey->far.offsets[i].second};
        TcsPlace *other = find_place(survey, cell);
        if (!other)
            continue;
        bool near = tcs_controls(sight, false, place->cell, cell);
        see(place, other, near);
        see(other, place, near);
    }
}

void tcs_survey(TcsSurvey *survey, const TcsBoard *board)
{
    tcs_table_empty(&survey->by_cell);
    survey->places_count = 0;

    TcsOccupant *occupant = survey->occupants;
    for (size_t i = 0; i < board->counters_count; i++) {
        TcsFootprint footprint = tcs_footprint(&board->counters[i]);
        for (size_t k = 0; k < footprint.count; k++)
            occupy(add_place(survey, footprint.cells[k]), occupant++, &board->counters[i]);
    }
    for (unsigned side = 0; side < board->sides_count; side++)
        for (size_t i = 0; i < board->sides[side].watches_count; i++)
            add_place(survey, board->sides[side].watches[i]->zone.base);

    for (size_t i = 0; i < survey->places_count; i++)
        if (survey->places[i].stirred)
            sweep_around(survey, board->sight, &survey->places[i]);
}

const TcsCounter *tcs_watcher_of(const TcsBoard *board, const TcsSurvey *survey, unsigned side,
                                 TcsCell cell, bool scouts_too)
{
    for (size_t i = 0; i < survey->far.count; i++) {
        TcsCell by = survey->far.offsets[i];
        const TcsPlace *place =
            tcs_place_at(survey, (TcsCell){cell.first + by.first, cell.second + by.second});
        if (!((scouts_too ? place->ground_units : place->holding_ground) & tcs_enemies_of(side)))
            continue;
        for (const TcsOccupant *other = place->occupants; other; other = other->next) {
            const TcsType *type = other->counter->type;
            if (other->counter->side != side &&
                (scouts_too ? !type->air : tcs_holds_ground(type)) &&
                tcs_controls(board->sight, type->sees_far, place->cell, cell))
                return other->counter;
        }
    }
    return NULL;
}
