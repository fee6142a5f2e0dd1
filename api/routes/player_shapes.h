/* What the routes for players, claims, merges and forgetting share. */
#pragma once

#include "core/base/spec.h"

extern const Spec player_spec;

/* The body of a ruling that takes only a reason. */
typedef struct {
    const char *reason;
} Grounds;
extern const Spec grounds_spec;
