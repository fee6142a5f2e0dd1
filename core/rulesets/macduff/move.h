/* How far a unit goes in a turn, M9 in docs/macduff.md. */
#pragma once

#include "core/rulesets/explanation.h"
#include "core/rulesets/macduff/scale.h"
#include "core/rulesets/macduff/troops.h"

typedef enum { MAC_FULL, MAC_MARCH_COLUMN, MAC_CHARGE, MAC_DEPLOY } MacMode;

typedef struct {
    MacArm arm;
    MacMode mode;
    MacOptions options;
} MacMove;

typedef struct {
    Number inches;
    int yards;
    bool any_direction;
    Explanation explanation;
} MacAllowance;

extern const Spec mac_move_spec;
extern const Spec mac_allowance_spec;

/* Refuses a battery's charge as `cannot_charge`. */
const Error *mac_move(Arena *arena, const MacMove *move, MacAllowance *allowance);
