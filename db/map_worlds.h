/* A map's secrets: each side's picture and orders, and the truth. Whoever changes one holds the
 * map.
 */
#pragma once

#include "core/map/orders.h"
#include "core/map/world.h"
#include "db/maps.h"

/* A turn as it stands or was left, or else as it was published. */
typedef struct {
    int turn;
    bool published;
} MapMoment;

MapPicture map_picture_load(Db *db, const Map *map, const char *side, MapMoment moment);

/* With no engagements, so it is only to be looked at. */
MapWorld *map_world_at(Db *db, const Map *map, MapMoment moment);

MapWorld *map_world_load(Db *db, const Map *map);

/* Stores what has changed in the open turn. Its notices are the doing of `actor`, for `reason`;
 * either may be NULL. Returns the id of the last notice, if there is one. */
const char *map_world_store(Db *db, const Map *map, MapWorld *world, const char *actor,
                            const char *reason);

/* Stores it all as the opening of the map's turn, which is new. */
void map_world_publish(Db *db, const Map *map, MapWorld *world);

MapOrders map_orders_load(Db *db, const Map *map, int turn, const char *side);
void map_orders_store(Db *db, const Map *map, const char *side, MapOrders orders);

/* The sides that have saved any for the open turn, even none. */
MapSides map_sides_with_orders(Db *db, const Map *map);

/* None until it is over. Several have tied. */
MapSides map_winners(Db *db, const Map *map);
