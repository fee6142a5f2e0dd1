/* The spatial index for control zones: who is in each cell, and who sees it, at one look. It has
 * only the cells that hold a unit or a zone's base. A stack is surveyed once, however tall. */
#pragma once

#include "core/rulesets/tcs/board.h"

typedef struct TcsOccupant {
    const TcsCounter *counter;
    const struct TcsOccupant *next;
} TcsOccupant;

typedef struct {
    TcsCell cell;
    const TcsOccupant *occupants;

    /* The sides that have such a unit here. */
    TcsSides units;
    TcsSides ground_units;
    TcsSides holding_ground;
    TcsSides seeing_far;

    /* Whether a sighting of it or from it can be news: a unit here has moved, or is deployed and
     * so may be seen in another cell than before. */
    bool stirred;

    /* The sides that have it in the control zone of any unit, and of one that sees far. Sightings
     * between two places that are not stirred were made at the look before, and are left out. */
    TcsSides seen_by;
    TcsSides seen_far_by;
} TcsPlace;

typedef struct {
    TcsControlZone near;
    TcsControlZone far;
    TcsTable by_cell; /* one more than the place's index */
    TcsPlace *places;
    size_t places_count;
    TcsOccupant *occupants;
} TcsSurvey;

/* With room for the board as it is once orders have been carried out. */
TcsSurvey tcs_survey_new(const TcsBoard *board);

void tcs_survey(TcsSurvey *survey, const TcsBoard *board);

/* Any cell may be asked for, even one off the map. Never NULL. */
const TcsPlace *tcs_place_at(const TcsSurvey *survey, TcsCell cell);

/* An enemy of this side that holds ground and has the cell in its control zone, or NULL. With
 * `scouts_too`, it may be any that is not in the air. */
const TcsCounter *tcs_watcher_of(const TcsBoard *board, const TcsSurvey *survey, unsigned side,
                                 TcsCell cell, bool scouts_too);
