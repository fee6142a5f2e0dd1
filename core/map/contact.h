/* T23. Who ends a turn in contact, and the engagements that this makes. */
#pragma once

#include "core/map/world.h"

/* Engages the units that are linked by contact. They join an engagement that waits, if they are
 * linked to one. `board` is the world's, and `before` has its units as the turn began. */
void map_find_contacts(MapWorld *world, const TcsBoard *board, const TcsUnit *before);

/* The umpire's own engagement, which becomes the world's last. A fault points into /units. */
const Error *map_call_fight(MapWorld *world, const MapUnitName *units, size_t count);

/* After units have been withdrawn, destroyed or brought back. Those that are gone leave the
 * engagements that have no battle yet, and one with nobody left to fight is released. */
void map_review_engagements(MapWorld *world);
