/* T14. Mines and obstructions that are laid or lifted by hand. */
#pragma once

#include "core/map/world.h"

/* Its side, if it has one, knows of it. Returns false if the map has no room for another. */
bool map_lay_work(MapWorld *world, MapWork work);

/* Lifts what `side` has built in the cell, and leaves any other's, so that nobody learns of anyone.
 * With NULL it lifts everything there, and every side knows. */
void map_lift_works(MapWorld *world, TcsCell cell, const char *side);

/* Whether the side's own work of this kind is in the cell, as far as it knows. */
bool map_has_built(const MapPicture *picture, MapWorkKind kind, TcsCell cell);
