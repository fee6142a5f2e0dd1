/* A campaign's rounds, as the organiser plans them. */
#pragma once

#include "core/battle/report.h"
#include "core/campaign/settings.h"

typedef struct {
    const char *title;
    const char *starts_on;
    const char *ends_on;
    int points_limit;
    bool points_limit_given;
} Round;

typedef struct {
    Round *rounds; /* from round 1 */
    size_t rounds_count;
    const char *reason;
} Schedule;

extern const Spec schedule_input_spec;

/* Adds a fault for dates that are out of order, and for leaving out a round that has started. */
void schedule_validate(Arena *arena, const Schedule *schedule, int started, Error **error);
