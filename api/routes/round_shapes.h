/* What the routes of rounds take and give, apart from a schedule (core/campaign/schedule.h). */
#pragma once

#include "core/base/spec.h"

typedef struct {
    int days;
    int from_round;
    const char *reason;
} Shift;

typedef struct {
    bool anyway;
} RoundStart;

typedef struct {
    const char *player;
    const char *opponent;
    const char *reason;
} NewPairing;

extern const Spec shift_spec, round_start_spec, new_pairing_spec, schedule_spec;
