/* A club's house rules. */
#pragma once

#include "core/base/spec.h"

typedef enum { FOB_DEFENCE_DIE, FOB_COMBAT_DIE, FOB_DEFENCE_WITH_CAVALRY } FobMeleeDie;

typedef struct {
    FobMeleeDie melee_die; /* F5 */
    bool carry_downs;      /* F7; true by default */
    bool cap_at_12;        /* F8 */
} FobOptions;

extern const Spec fob_options_spec;
