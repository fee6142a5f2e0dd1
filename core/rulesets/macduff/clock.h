/* The scenario clock, M3 in docs/macduff.md. */
#pragma once

#include "core/rulesets/explanation.h"

typedef struct {
    int turn;          /* from 1 */
    const char *start; /* HH:MM, or NULL for midnight */
} MacTurn;

typedef struct {
    const char *begins;
    const char *ends;
    int day;
    int elapsed_minutes;
    Explanation explanation;
} MacTime;

extern const Spec mac_turn_spec;
extern const Spec mac_time_spec;

/* Refuses a start that is not a time of day. */
const Error *mac_clock(Arena *arena, const MacTurn *turn, MacTime *time);
