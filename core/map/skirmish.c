#include "core/map/skirmish.h"

#include "core/rulesets/tcs/survey.h"

/* NULL unless the unit is a scout on the ground, and in an enemy's control zone. */
static const TcsCounter *challenger_of(const TcsBoard *board, const TcsSurvey *survey,
                                       const TcsCounter *counter)
{
    if (!counter->type->scout || counter->type->air)
        return NULL;
    TcsFootprint footprint = tcs_footprint(counter);
    const TcsCounter *enemy = NULL;
    for (size_t i = 0; !enemy && i < footprint.count; i++)
        enemy = tcs_watcher_of(board, survey, counter->side, footprint.cells[i], true);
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
