/* How one layout differs from another. */
#pragma once

#include "core/map/layout.h"

typedef struct {
    const char *words; /* such as "ground and places", or NULL if nothing differs */
    bool of_rules;     /* the grid, its options or the types of unit */
} MapChange;

MapChange map_change_between(Arena *arena, const MapLayout *before, const MapLayout *after);
