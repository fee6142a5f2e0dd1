/* T23. Scouts in contact, for whom the umpire may call a fight. */
#pragma once

#include "core/map/world.h"

/* A scout that stands in an enemy's control zone, and one such enemy. */
typedef struct {
    MapUnitName scout;
    MapUnitName enemy;
    TcsCell at;
} MapSkirmish;

MapSkirmish *map_skirmishes(const MapWorld *world, size_t *count);
