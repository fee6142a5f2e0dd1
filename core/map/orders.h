/* A side's orders, judged by its own picture: TCS's rules, and a campaign's T22 and T23. */
#pragma once

#include "core/map/picture.h"
#include "core/rulesets/tcs/plan.h"

enum { MAP_MOST_ORDERS = 4 * MAP_MOST_UNITS_A_SIDE };

/* Their `side` is not set. */
typedef struct {
    TcsOrder *orders;
    size_t orders_count;
} MapOrders;

typedef struct {
    TcsBoard board;
    TcsOrder *obeyed; /* with their side */
    size_t obeyed_count;
    TcsRefused *refusals;
    size_t refusals_count;
    MapPicture after; /* only its works are brought up to date */
} MapVetting;

extern const Spec map_order_spec, map_orders_spec;

/* A list, in which each order has only the fields that its kind reads. */
void map_write_orders(JsonWriter *json, const char *key, MapOrders orders);

/* Passes over each order that is refused. `ground` is the layout's bare state. */
MapVetting map_vet(Arena *arena, const MapLayout *layout, const TcsState *ground,
                   const MapPicture *picture, MapOrders orders);

/* T23. Whether an engaged unit is refused this kind of order. */
bool map_needs_freedom(TcsOrderKind kind);
bool map_is_engaged(const MapPicture *picture, int number);
