/* T18 and T20. Units read the survey and never each other, so their order does not matter. */
#pragma once

#include "core/rulesets/tcs/survey.h"

/* Drops the waypoints that units are already standing on. */
void tcs_drop_reached_waypoints(TcsBoard *board);

/* Takes the board's impulse. `survey` is from the look before it. False if nobody moved. */
bool tcs_step(TcsBoard *board, const TcsSurvey *survey);

/* Halts those that have met someone new. `survey` is from the look after the step. */
void tcs_halt(TcsBoard *board, const TcsSurvey *survey);

/* T18. Whether a ground unit's step is stopped by obstructions, and whether by the side's enemies.
 */
bool tcs_is_blocked(const TcsBoard *board, TcsCell from, TcsCell to);
bool tcs_is_barred(const TcsBoard *board, const TcsSurvey *survey, unsigned side, TcsCell from,
                   TcsCell to);
