/* T19. What every side sees at one moment. */
#pragma once

#include "core/rulesets/tcs/survey.h"
#include "core/rulesets/tcs/zone_search.h"

typedef struct {
    TcsBoard *board;
    TcsSurvey survey; /* as of the latest look */
    TcsZoneSearch *zones;
    TcsTable targets; /* by cell: the sides that shell it */
} TcsLookout;

/* For the board as it is once orders have been carried out. */
TcsLookout tcs_lookout_new(TcsBoard *board);

void tcs_look(TcsLookout *lookout);
