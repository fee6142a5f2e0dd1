/* How one layout differs from another. */
#pragma once

#include "core/map/layout.h"

/* In the grid, its options or the types of unit. */
bool map_rules_differ(Arena *arena, const MapLayout *before, const MapLayout *after);

/* Such as "ground and places", or NULL if nothing differs. It encodes both layouts whole. */
const char *map_change_words(Arena *arena, const MapLayout *before, const MapLayout *after);
