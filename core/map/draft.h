/* One player's orders, among those of the others on their side. */
#pragma once

#include "core/map/orders.h"

/* The commands whose units someone may not order. */
typedef struct {
    const char **commands;
    size_t count;
} MapBarred;

bool map_is_barred(MapBarred barred, const MapUnit *unit);

typedef struct {
    MapOrders all;
    TcsPlan plan; /* its refusals are of the player's own orders, by their places in `sent` */
} MapDraft;

/* Replaces those of `saved` that are not for barred units. Orders for those stay, whether they are
 * sent back unchanged or left out. */
MapDraft map_draft(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                   MapOrders saved, MapOrders sent, MapBarred barred);
