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
        .by_cell = tcs_table_new(board->arena, places),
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
    if (!counter->type->air)
        place->ground_units |= side;
    if (tcs_holds_ground(counter->type))
        place->holding_ground |= side;
    if (counter->type->sees_far)
        place->seeing_far |= side;
}

/* T8 */
static void look_out(TcsSurvey *survey, TcsCell from, const TcsControlZone *zone, TcsSides sides)
{
    for (size_t i = 0; sides && i < zone->count; i++) {
        TcsCell offset = zone->offsets[i];
        TcsPlace *seen =
            find_place(survey, (TcsCell){from.first + offset.first, from.second + offset.second});
        if (!seen)
            continue;
        seen->seen_by |= sides;
        if (zone == &survey->far)
            seen->seen_far_by |= sides;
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

    for (size_t i = 0; i < survey->places_count; i++) {
        const TcsPlace *place = &survey->places[i];
        look_out(survey, place->cell, &survey->near, place->units & ~place->seeing_far);
        look_out(survey, place->cell, &survey->far, place->seeing_far);
    }
}
