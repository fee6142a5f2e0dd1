/* The map's facts in plain words. A side may be called "French", "The Scots" or "Blue", so its name
 * stands as a label, or before a verb that is the same for one as for many. */
#pragma once

#include "core/map/engagement.h"

/* "12N 5W", "Lodi (12N 5W)" or "the safe zone". */
const char *map_cell_words(Arena *arena, const MapLayout *layout, TcsCell cell);

/* "Old Guard (231)", or with no name "Infantry 231". */
const char *map_unit_words(Arena *arena, const MapLayout *layout, const TcsUnit *unit);

/* A type's title, or its name if the layout no longer has it. */
const char *map_type_words(const MapLayout *layout, const char *type);

/* "Blue, Red and Green", less the side `but`, which may be NULL. */
const char *map_sides_words(Arena *arena, const MapSides *sides, const char *but);

/* One of the picture's reports, as a sentence. */
const char *map_report_words(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                             const TcsReport *report);
