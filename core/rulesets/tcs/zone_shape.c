#include "core/rulesets/tcs/zone_shape.h"

#include "core/base/numbers.h"

#include <stdlib.h>

/* A line's cells from `first` to `last`. There are none if `first` is the greater. */
typedef struct {
    int first;
    int last;
} Stretch;

TcsBox tcs_box_around(TcsBox a, TcsBox b)
{
    return (TcsBox){{min(a.least.first, b.least.first), min(a.least.second, b.least.second)},
                    {max(a.most.first, b.most.first), max(a.most.second, b.most.second)}};
}

/* Whether the rectangle with corners `a` and `b` comes within `margin` of the box. */
static bool rectangle_meets(TcsCell a, TcsCell b, int margin, TcsBox box)
{
    return min(a.first, b.first) - margin <= box.most.first &&
           max(a.first, b.first) + margin >= box.least.first &&
           min(a.second, b.second) - margin <= box.most.second &&
           max(a.second, b.second) + margin >= box.least.second;
}

static int line_length(const TcsZone *line)
{
    return max(tcs_distance(TCS_SQUARE, line->base, line->spot), 1);
}

/* i / length of the way, with halves rounded up. The sum is never negative, so division floors. */
static int part_way(int64_t from, int64_t to, int64_t i, int64_t length)
{
    return (int)((2 * (from * (length - i) + to * i) + length) / (2 * length));
}

TcsCell tcs_line_cell(const TcsZone *line, int i)
{
    int length = line_length(line);
    return (TcsCell){part_way(line->base.first, line->spot.first, i, length),
                     part_way(line->base.second, line->spot.second, i, length)};
}

/* A line gains one cell at a time along its longer axis. So that axis alone says which of its
 * cells can be within one of the box. */
static Stretch stretch_beside(const TcsZone *line, TcsBox box)
{
    int north = line->spot.first - line->base.first;
    int west = line->spot.second - line->base.second;
    bool northerly = abs(north) >= abs(west);
    int least =
        northerly ? box.least.first - line->base.first : box.least.second - line->base.second;
    int most = northerly ? box.most.first - line->base.first : box.most.second - line->base.second;
    Stretch level =
        (northerly ? north : west) < 0 ? (Stretch){-most, -least} : (Stretch){least, most};
    return (Stretch){max(level.first - 1, 0), min(level.last + 1, line_length(line))};
}

bool tcs_zone_covers(TcsGrid sight, const TcsZone *zone, TcsCell cell)
{
    TcsBox box = {cell, cell};
    if (zone->shape == TCS_AREA)
        return rectangle_meets(zone->base, zone->spot, 0, box);
    Stretch stretch = stretch_beside(zone, box);
    for (int i = stretch.first; i <= stretch.last; i++)
        if (tcs_controls(sight, false, tcs_line_cell(zone, i), cell))
            return true;
    return false;
}

bool tcs_zone_nears(const TcsZone *zone, TcsBox box)
{
    if (zone->shape == TCS_AREA)
        return rectangle_meets(zone->base, zone->spot, 0, box);
    if (!rectangle_meets(zone->base, zone->spot, 1, box))
        return false;
    Stretch stretch = stretch_beside(zone, box);
    return stretch.first <= stretch.last &&
           rectangle_meets(tcs_line_cell(zone, stretch.first), tcs_line_cell(zone, stretch.last), 1,
                           box);
}
