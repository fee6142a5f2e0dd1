#include "tests/core/random_campaign.h"

#include "core/map/contact.h"
#include "core/map/ruling.h"
#include "core/map/turn.h"

enum { SIDES = 3, UNITS = 9, ORDERS = 14, WIDTH = 9 };

Happenings seen;

static TcsCell any_cell(void)
{
    int north = seeded_between(0, WIDTH);
    return (TcsCell){north, seeded_between(0, WIDTH)};
}

static const char *any_side(void)
{
    return world->pictures[seeded_between(0, SIDES - 1)].side;
}

static MapUnit any_unit(const char *side, int number)
{
    static const char *const types[] = {"infantry", "infantry", "armored",         "engineer",
                                        "scout",    "mortar",   "light_transport", "air_transport"};
    const char *type = types[seeded_between(0, COUNT_OF(types) - 1)];
    return (MapUnit){{side, number, type, .at = any_cell()}};
}

void start_campaign(TcsGrid grid, int campaign)
{
    reseed(2 * campaign + (int)grid);
    lay_out(
        text_format(arena, LODI ",'grid':'%s','impassable':[[3,3],[4,2]]", tcs_grid_names[grid]),
        "");
    for (int i = 0; i < SIDES * UNITS; i++) {
        MapPicture *own = &world->pictures[i % SIDES];
        map_put_unit(arena, own, any_unit(own->side, i / SIDES));
    }
}

/* Half are moves. Many of the rest are illegal, and lapse. */
static MapOrders any_orders(const MapPicture *own)
{
    MapOrders orders = {ARENA_NEW(arena, TcsOrder, ORDERS), ORDERS};
    for (TcsOrder *order = orders.orders; order < orders.orders + ORDERS; order++) {
        int number = seeded_between(0, UNITS);
        const MapUnit *unit = map_unit_numbered(own, number);
        TcsCell *cells = ARENA_NEW(arena, TcsCell, 3);
        cells[0] = unit ? unit->unit.at : any_cell();
        cells[1] = (TcsCell){cells[0].first + 1, cells[0].second};
        cells[2] = any_cell();
        *order = (TcsOrder){.unit = number,
                            .path = cells + 2,
                            .path_count = 1,
                            .target = cells[2],
                            .cells = cells,
                            .cells_count = 2,
                            .at = cells[1],
                            .name = "Watch",
                            .base = cells[0],
                            .spot = cells[2]};
        order->cargo = seeded_between(0, UNITS);
        order->order =
            seeded_between(0, 1) ? TCS_MOVE : (TcsOrderKind)seeded_between(0, TCS_REMOVE_ZONE);
    }
    return orders;
}

static void reverse_sides(MapWorld *mirror, MapOrders *orders)
{
    MapPicture first = mirror->pictures[0];
    MapOrders firsts = orders[0];
    mirror->pictures[0] = mirror->pictures[SIDES - 1];
    mirror->pictures[SIDES - 1] = first;
    orders[0] = orders[SIDES - 1];
    orders[SIDES - 1] = firsts;
}

MapWorld *copy_of_world(void)
{
    MapWorld *original = world;
    MapWorld *copy = world = ARENA_NEW(arena, MapWorld, 1);
    *copy = *original;
    copy->engagements = NULL;
    copy->notices = NULL;
    copy->engagements_count = copy->notices_count = 0;
    for (size_t i = 0; i < original->engagements_count; i++)
        ARENA_APPEND(arena, copy->engagements, original->engagements[i]);
    store();
    world = original;
    return copy;
}

static void assert_same(const Spec *spec, const void *a, const void *b)
{
    ck_assert_msg(text_equal(spec_encode(arena, spec, a), spec_encode(arena, spec, b)),
                  "%s differs in turn %d", spec->name, world->turn);
}

/* By the tool, from the orders that are obeyed, with the sides in the other order. */
static TcsOutcome plain_outcome(const MapOrders *orders)
{
    TcsTurn turn = {map_state(world), ARENA_NEW(arena, TcsOrder, (size_t)SIDES * ORDERS)};
    TcsState ground = map_bare_state(arena, world->layout);
    for (size_t i = SIDES; i--;) {
        MapVetting vetting = map_vet(arena, world->layout, &ground, &world->pictures[i], orders[i]);
        for (size_t k = 0; k < vetting.obeyed_count; k++)
            turn.orders[turn.orders_count++] = vetting.obeyed[k];
    }
    TcsOutcome outcome;
    ck_assert_ptr_null(tcs_resolve(arena, &tcs_modern_types, &turn, &outcome));
    return outcome;
}

/* T23 adds only that the engaged lose their paths. */
static void assert_agrees_with(TcsOutcome *plain)
{
    for (TcsUnit *unit = plain->state.units; unit < plain->state.units + plain->state.units_count;
         unit++)
        if (map_find_unit(world, unit->side, unit->number)->engaged)
            unit->path_count = 0;
    TcsState state = map_state(world);
    assert_same(&tcs_state_spec, &state, &plain->state);
    for (size_t i = 0; i < plain->dispatches_count; i++) {
        const MapPicture *own = picture(plain->dispatches[i].side);
        ck_assert_uint_eq(own->reports_count, plain->dispatches[i].count);
        for (size_t k = 0; k < own->reports_count; k++)
            assert_same(&tcs_report_spec, &own->reports[k], &plain->dispatches[i].reports[k]);
    }
}

static bool are_in_contact(const TcsBoard *board, const TcsCounter *a, const TcsCounter *b)
{
    TcsFootprint ours = tcs_footprint(a), theirs = tcs_footprint(b);
    bool touch = false;
    for (size_t i = 0; i < ours.count; i++)
        for (size_t k = 0; k < theirs.count; k++)
            touch |= tcs_distance(board->grid, ours.cells[i], theirs.cells[k]) <= 1;
    return touch && a->side != b->side && tcs_holds_ground(a->type) && tcs_holds_ground(b->type);
}

static bool has_an_enemy_beside(const TcsBoard *board, const TcsUnit *unit)
{
    const TcsCounter *counter =
        tcs_counter_numbered(board, tcs_side_named(board, unit->side), unit->number);
    for (size_t i = 0; i < board->counters_count; i++)
        if (are_in_contact(board, counter, &board->counters[i]))
            return true;
    return false;
}

void play_turn(void)
{
    MapOrders orders[SIDES];
    for (size_t i = 0; i < SIDES; i++)
        orders[i] = any_orders(&world->pictures[i]);
    TcsOutcome plain = plain_outcome(orders);
    MapWorld *mirror = copy_of_world();
    const MapWorld *before = copy_of_world();
    ck_assert_ptr_null(map_resolve(world, orders));
    assert_agrees_with(&plain);

    reverse_sides(mirror, orders);
    ck_assert_ptr_null(map_resolve(mirror, orders));
    ck_assert_uint_eq(mirror->engagements_count, world->engagements_count);
    TcsBoard board = map_board(world);
    for (size_t i = 0; i < SIDES; i++) {
        const MapPicture *own = &world->pictures[i];
        assert_same(&map_picture_spec, own, map_picture_of(mirror, own->side));
        for (size_t k = 0; k < own->units_count; k++) {
            const MapUnit *unit = &own->units[k], *was = &before->pictures[i].units[k];
            ck_assert(unit->engaged == (was->engaged || has_an_enemy_beside(&board, &unit->unit)));
            ck_assert(!was->engaged || tcs_same_cell(unit->unit.at, was->unit.at));
        }
    }
    for (size_t i = 0; i < world->engagements_count; i++)
        seen.absorbed += world->engagements[i].status == ENGAGEMENT_ABSORBED;
}

static void fight(MapEngagement *engagement)
{
    MapSides sides = map_engaged_sides(engagement, false);
    MapSides kept = {{sides.names[seeded_between(0, (int)sides.count - 1)]}, 1};
    if (engagement->status != ENGAGEMENT_WAITING) {
        seen.taken_back++;
        map_unsettle(world, engagement);
    }
    if (!seeded_between(0, 2))
        return;
    map_follow_verdict(world, engagement, &kept);
    TcsBoard board = map_board(world);
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const MapCombatant *combatant = &engagement->combatants[i];
        seen.latecomers += combatant->late;
        if (tcs_is_safe_zone(combatant->fell_back_to))
            continue;
        seen.retreats++;
        const TcsUnit *unit = &combatant->counter.unit;
        for (size_t k = 0; k < board.counters_count; k++) {
            const TcsCounter *other = &board.counters[k];
            const TcsCounter *beaten =
                tcs_counter_numbered(&board, tcs_side_named(&board, unit->side), unit->number);
            ck_assert(!text_equal(other->unit.side, kept.names[0]) ||
                      !are_in_contact(&board, beaten, other));
        }
    }
}

/* A ruling or a called fight. One that is refused is rolled back. */
static void umpire(void)
{
    MapWorld *before = copy_of_world();
    const char *side = any_side();
    MapUnit unit = any_unit(side, seeded_between(0, UNITS));
    unit.unit.carrying = seeded_between(0, UNITS);
    unit.unit.carrying_given = map_type(world->layout, unit.unit.type)->lift;
    MapUnitName names[] = {{side, unit.unit.number}, {any_side(), unit.unit.carrying}};
    MapRuling ruling = {.remove = names + 1,
                        .remove_count = !seeded_between(0, 3),
                        .units = &unit,
                        .units_count = 1};
    if (seeded_between(0, 3) ? map_rule(world, &ruling, "The umpire", NULL)
                             : map_call_fight(world, names, 2))
        world = before;
}

void do_anything(void)
{
    int deed = seeded_between(0, 7), last = (int)world->engagements_count - 1;
    MapPicture *own = picture(any_side());
    if (deed == 0 && own->units_count)
        map_destroy(world, own,
                    own->units[seeded_between(0, (int)own->units_count - 1)].unit.number);
    else if (deed <= 2 || last < 0)
        umpire();
    else if (deed == 3)
        world->engagements[seeded_between(0, last)].battle =
            seeded_between(0, 2) ? "under way" : NULL;
    else
        fight(&world->engagements[seeded_between(0, last)]);
    map_review_engagements(world);
}

static int count_waiting_with(const MapUnit *unit)
{
    int count = 0;
    for (size_t i = 0; i < world->engagements_count; i++) {
        const MapEngagement *engagement = &world->engagements[i];
        for (size_t k = 0;
             engagement->status == ENGAGEMENT_WAITING && k < engagement->combatants_count; k++) {
            if (map_unit_in(world, &engagement->combatants[k]) != unit)
                continue;
            ck_assert(tcs_same_cell(unit->unit.at, engagement->combatants[k].counter.unit.at));
            count++;
        }
    }
    return count;
}

void assert_sound(void)
{
    store();
    ck_assert_ptr_null(map_check_world(world));
    for (const MapPicture *own = world->pictures; own < world->pictures + SIDES; own++) {
        for (const MapUnit *unit = own->units; unit < own->units + own->units_count; unit++) {
            ck_assert_int_eq(count_waiting_with(unit), unit->engaged);
            ck_assert(!unit->engaged ||
                      (!unit->unit.path_count && !map_carrier_of(own, unit->unit.number)));
        }
    }
    for (size_t i = 0; i < world->engagements_count; i++) {
        MapSides sides = map_engaged_sides(&world->engagements[i], false);
        ck_assert(sides.count >= 2 && map_sides_include(&sides, world->engagements[i].defender));
    }
}
