/* T15. Which cells a zone covers, worked out in constant time however long it is. */
#pragma once

#include "core/rulesets/tcs/state.h"

/* A rectangle of cells, with both corners included. */
typedef struct {
    TcsCell least;
    TcsCell most;
} TcsBox;

/* The smallest box that holds both. */
TcsBox tcs_box_around(TcsBox a, TcsBox b);

/* Cell i of a line, counted from its base. */
TcsCell tcs_line_cell(const TcsZone *line, int i);

bool tcs_zone_covers(TcsGrid sight, const TcsZone *zone, TcsCell cell);

/* False only if the zone covers no cell of the box. */
bool tcs_zone_nears(const TcsZone *zone, TcsBox box);
