/* Laying out a world before play, and taking back what was laid out. */
#pragma once

#include "core/map/world.h"

/* Lays out turn 1 on an empty world, which has a picture for each of the state's sides. A fault's
 * pointer is into the state. */
const Error *map_set_up(MapWorld *world, const TcsState *state);

/* The sides that a state names. Returns false if they are too many. */
bool map_sides_of(const TcsState *state, MapSides *sides);

/* Before play, takes away the side's mines and obstructions, and the places that it was given. */
void map_forget_side(MapWorld *world, const char *side);

/* Before play, takes off the units that the layout no longer allows, and tells their sides. Those
 * of `spared`, which may be NULL, are left as they are. */
void map_shed_misfits(MapWorld *world, const char *spared);
