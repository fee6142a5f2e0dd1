/* Losses that are entered by hand. Each function that can refuse otherwise gives `news`, which are
 * the words to follow the counter's name in its side's diary. */
#pragma once

#include "core/map/formation.h"

typedef struct {
    int unit;
    Loss *losses; /* for a formation */
    size_t losses_count;
    int lost; /* for any other counter, so many of MAP_WHOLE */
    const char *reason;
} MapDamage;

/* Changes nothing, since a formation's strength is its force's: that needs an order for each loss.
 * `force` is NULL if the counter's command has no list. */
const Error *map_damage_formation(Arena *arena, const MapUnit *unit, const Force *force,
                                  const MapDamage *damage, const char **news);
ForceOrder map_damage_order(const Force *force, const MapDamage *damage, size_t index,
                            const char *today);

/* For a counter with no parts. One with nothing left leaves the map. */
const Error *map_damage_counter(MapWorld *world, MapPicture *picture, MapUnit *unit,
                                const MapDamage *damage, const char **news);

/* Takes back all that was entered in the open turn. `unit` may be one of the picture's fallen.
 * After a refusal, the world is not to be kept. */
const Error *map_undo_damage(MapWorld *world, MapPicture *picture, MapUnit *unit,
                             const char **news);
