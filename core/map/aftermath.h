/* T23. What settling an engagement does to the map. */
#pragma once

#include "core/battle/report.h"
#include "core/map/world.h"

/* How one side of the map came out of a battle. */
typedef struct {
    const char *side;
    Result result;
    bool voluntary_retreat;
} MapResult;

/* The winners keep the field, or after a draw the defender, unless they chose to quit it. */
MapSides map_verdict(const MapEngagement *engagement, const MapResult *results, size_t count);

bool map_verdict_stands(const MapEngagement *engagement, const MapSides *kept);

/* Frees its units. The sides that fought and are not in `kept` fall back out of contact, and give
 * up the places that they stood in. With NULL, nobody does. */
void map_settle(MapWorld *world, MapEngagement *engagement, MapEngagementStatus status,
                const MapSides *kept);

/* Makes one that was settled in the open turn wait again, with its units and places put back. */
void map_unsettle(MapWorld *world, MapEngagement *engagement);

/* For an engagement of the open turn: settles it by a confirmed battle that leaves the field to
 * `kept`, unless it is settled so already. With NULL, takes back any battle's outcome.
 * A destroyed unit that has come back shares its side's lot, and undoes a release. */
void map_follow_verdict(MapWorld *world, MapEngagement *engagement, const MapSides *kept);

/* For an engagement of an earlier turn: the side that a corrected result would have left the place
 * with, or NULL if it is not at stake. `kept` is NULL for a battle that no longer counts. */
const char *map_rightful_holder(const MapEngagement *engagement, const MapPlace *place,
                                const MapSides *kept);
