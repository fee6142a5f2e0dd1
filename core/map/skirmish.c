#include "core/map/skirmish.h"

#include "core/rulesets/tcs/survey.h"

/* An enemy ground unit whose control zone holds this cell of the scout's, or NULL. */
static const TcsCounter *watcher_of(const TcsBoard *board, const TcsSurvey *survey,
                                    const TcsCounter *scout, TcsCell at)
{
    for (size_t i = 0; i < survey->far.count; i++) {
        const TcsPlace *place =
            tcs_place_at(survey, (TcsCell){at.first + survey->far.offsets[i].first,
                                           at.second + survey->far.offsets[i].second});
        if (!(place->ground_units & tcs_enemies_of(scout->side)))
            continue;
        for (const TcsOccupant *other = place->occupants; other; other = other->next)
            if (other->counter->side != scout->side && !other->counter->type->air &&
                tcs_controls(board->sight, other->counter->type->sees_far, place->cell, at))
                return other->counter;
    }
    return NULL;
}

/* NULL unless the unit is a scout on the ground, and in an enemy's control zone. */
static const TcsCounter *challenger_of(const TcsBoard *board, const TcsSurvey *survey,
                                       const TcsCounter *counter)
{
    if (!counter->type->scout || counter->type->air)
        return NULL;
    TcsFootprint footprint = tcs_footprint(counter);
    const TcsCounter *enemy = NULL;
    for (size_t i = 0; !enemy && i < footprint.count; i++)
        enemy = watcher_of(board, survey, counter, footprint.cells[i]);
    return enemy;
}

MapSkirmish *map_skirmishes(const MapWorld *world, size_t *count)
{
    TcsBoard board = map_board(world);
    TcsSurvey survey = tcs_survey_new(&board);
    tcs_survey(&survey, &board);
    MapSkirmish *skirmishes = ARENA_NEW(world->arena, MapSkirmish, board.counters_count);
    *count = 0;
    const TcsCounter *counter = board.counters;
    for (size_t i = 0; i < world->pictures_count; i++) {
        for (size_t k = 0; k < world->pictures[i].units_count; k++, counter++) {
            const TcsCounter *enemy = world->pictures[i].units[k].engaged
                                          ? NULL
                                          : challenger_of(&board, &survey, counter);
            if (enemy)
                skirmishes[(*count)++] = (MapSkirmish){{counter->unit.side, counter->unit.number},
                                                       {enemy->unit.side, enemy->unit.number},
                                                       counter->unit.at};
        }
    }
    return skirmishes;
}
