#include "tests/fuzz/map_steps.h"

#include "core/map/draft.h"
#include "core/map/ruling.h"
#include "core/map/skirmish.h"
#include "core/map/turn.h"
#include "core/map/view.h"
#include "tests/core/random_campaign.h"
#include "tests/fuzz/any_json.h"
#include "tests/fuzz/properties.h"

enum { MOST_STEPS = 40, ORDERS = 12 };

static int steps_taken;

void begin_map(int variant)
{
    steps_taken = 0;
    start_campaign(variant % 2 ? TCS_HEX : TCS_SQUARE, variant);
}

/* NULL if chance has strayed outside the spec. */
static void *decoded_if_sound(const Spec *spec, const char *json)
{
    Error *error = NULL;
    void *value = spec_decode(arena, spec, parsed(json), "", &error);
    return error ? NULL : value;
}

static MapOrders any_orders(const MapPicture *own)
{
    MapOrders orders = {ARENA_NEW(arena, TcsOrder, ORDERS)};
    for (int i = 0; i < ORDERS; i++) {
        TcsOrder *order = decoded_if_sound(&map_order_spec, any_json(&map_order_spec));
        if (!order)
            continue;
        order->unit = seeded_between(0, (int)own->units_count);
        orders.orders[orders.orders_count++] = *order;
    }
    return orders;
}

/* A draft refuses just what the turn would pass over. */
static MapOrders drafted(const MapPicture *own)
{
    MapOrders orders = any_orders(own);
    TcsPlan plan =
        map_draft(arena, world->layout, own, (MapOrders){0}, orders, (MapBarred){0}).plan;
    TcsState ground = map_bare_state(arena, world->layout);
    ck_assert_uint_eq(map_vet(arena, world->layout, &ground, own, orders).obeyed_count,
                      orders.orders_count - plan.refusals_count);
    for (size_t i = 0; i < plan.refusals_count; i++)
        assert_readable(plan.refusals[i].detail);
    return orders;
}

static void resolve_any_orders(void)
{
    MapOrders orders[TCS_MOST_SIDES];
    for (size_t i = 0; i < world->pictures_count; i++)
        orders[i] = drafted(&world->pictures[i]);
    ck_assert_ptr_null(map_resolve(world, orders));
}

/* By the umpire, by an organiser who has a side, or by a player who is setting up. */
static void make_any_ruling(void)
{
    const char *json = varied_json(&map_ruling_spec, parsed("{}"));
    const MapRuling *ruling = decoded_if_sound(&map_ruling_spec, json);
    if (!ruling)
        return;
    MapWorld *before = copy_of_world();
    int ruler = seeded_between(0, 3);
    const Error *error =
        ruler > 1 ? map_rule(world, ruling, "The umpire", NULL)
                  : map_rule_for_side(world, ruling, ruler ? "An organiser" : NULL, "blue");
    if (error) {
        assert_explained(error);
        world = before;
    }
}

static void look(void)
{
    MapSides sides = map_world_sides(world);
    const MapPicture *own = &world->pictures[seeded_between(0, (int)sides.count - 1)];
    MapView view = map_view_of_side(arena, world->layout, &sides, world->turn, own);
    for (size_t i = 0; i < view.units_count; i++)
        ck_assert_str_eq(view.units[i].unit.side, own->side);
    encoded(&map_view_spec, &view);
    view = map_view_of_all(world);
    encoded(&map_view_spec, &view);
    map_skirmishes(world, &(size_t){0});
    for (size_t i = 0; i < world->notices_count; i++)
        assert_readable(world->notices[i].says);
}

bool take_map_step(void)
{
    static void (*const steps[])(void) = {play_turn,       resolve_any_orders, do_anything,
                                          do_anything,     do_anything,        make_any_ruling,
                                          make_any_ruling, make_any_ruling,    look};
    steps[seeded_between(0, COUNT_OF(steps) - 1)]();
    assert_sound();
    return ++steps_taken < MOST_STEPS;
}
