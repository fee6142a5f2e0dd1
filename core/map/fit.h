/* Reading a battle's report as the result of an engagement. */
#pragma once

#include "core/map/aftermath.h"

/* A player of a report, and the command that they fought for in it. */
typedef struct {
    const char *player;
    const char *command;
    const char *side;
} MapAllegiance;

typedef struct {
    MapAllegiance *items;
    size_t count;
} MapAllegiances;

/* Whether the report is between just the sides that fight, each on one side of the table. With
 * `lenient`, players of no side may command for the only one that has nobody there. If it is, sets
 * `*kept` to those that its results leave the field to. */
bool map_report_fits(const MapEngagement *engagement, const Report *report,
                     MapAllegiances allegiances, bool lenient, MapSides *kept);

/* Of the engagements that have no battle yet, the one that the report most likely tells of: that
 * with most of its players' commands in it, and then the oldest. NULL if none fits. */
const MapEngagement *map_engagement_reported(const MapEngagement *engagements, size_t count,
                                             const Report *report, MapAllegiances allegiances);
