#pragma once

#include "core/map/orders.h"
#include "core/map/world.h"

/* Makes the world that of the next turn. `orders` has an item for each picture. An order that has
 * become illegal since it was given lapses, and its side is told. After a refusal the world must
 * not be used. */
const Error *map_resolve(MapWorld *world, const MapOrders *orders);
