/* Counters that stand for parts of a command's force. */
#pragma once

#include "core/campaign/force.h"
#include "core/map/world.h"

/* Those of a campaign's commands that have lists. */
typedef struct {
    Force *items;
    size_t count;
} MapForces;

/* NULL if the command, which may be NULL, has none. */
const Force *map_force_of(MapForces forces, const char *command);

/* Whether the counter stands for this part, or for a group that it belongs to. */
bool map_unit_includes(const MapUnit *unit, const ForcePart *part);

/* Why the counter cannot stand for its parts, or NULL. `force` is its command's, or NULL if that
 * has no list. */
const char *map_why_not_formation(Arena *arena, const MapPicture *picture, const MapUnit *unit,
                                  const Force *force);

/* Puts back one of the picture's fallen. Returns false if it fell in an earlier turn, or the map
 * has no place for it now. */
bool map_revive(MapWorld *world, MapPicture *picture, MapUnit *fallen);

/* Brings the counters of the force's command up to date. One with nothing left is destroyed, and
 * one that fell in the open turn and has something left after all comes back, if it still can. */
void map_muster(MapWorld *world, MapPicture *picture, const Force *force);
