#include "core/rulesets/tcs/turn.h"
#include "tests/core/shorthand.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 60, SIDES = 3, UNITS = 24, ZONES = 6, WORKS = 8, WIDTH = 14, FAR_AWAY = 30000 };

static const char *const sides[] = {"blue", "green", "red", "4", "5", "6", "7", "8"};

/* Maps lie in the first or the last corner, where the edge cases are. */
static TcsCell any_cell(int corner)
{
    int north = seeded_between(0, WIDTH);
    return (TcsCell){corner + north, corner + seeded_between(0, WIDTH)};
}

static TcsCell *any_cells(int corner, size_t count)
{
    TcsCell *cells = ARENA_NEW(arena, TcsCell, count);
    for (size_t i = 0; i < count; i++)
        cells[i] = any_cell(corner);
    return cells;
}

static const TcsType *type_of(const TcsUnit *unit)
{
    return tcs_type_named(&tcs_modern_types, unit->type);
}

static void add_unit(TcsTurn *turn, int corner)
{
    size_t index = turn->state.units_count++;
    const TcsType *type =
        &tcs_modern_types.types[seeded_between(0, (int)tcs_modern_types.count - 1)];
    TcsUnit *unit = &turn->state.units[index];
    *unit = (TcsUnit){sides[index % SIDES], (int)index / SIDES, type->name, .at = any_cell(corner)};
    TcsOrder order = {unit->side, TCS_MOVE, unit->number, any_cells(corner, 2), 2};
    bool inland = unit->at.first > 0 && unit->at.second > 1;
    if (type->artillery) {
        order.order = TCS_FIRE;
        order.target = any_cell(corner);
    } else if (inland && !type->air && !type->lift && seeded_between(0, 2) == 0) {
        unit->deployed = any_cells(corner, 3);
        for (; unit->deployed_count < 3; unit->deployed_count++)
            unit->deployed[unit->deployed_count] =
                (TcsCell){unit->at.first, unit->at.second - (int)unit->deployed_count};
        order.order = seeded_between(0, 1) ? TCS_MINE : TCS_OBSTRUCT;
    }
    turn->orders[turn->orders_count++] = order;
}

static TcsTurn any_turn(void)
{
    int corner = seeded_between(0, 1) * (TCS_LAST_COORDINATE - WIDTH);
    TcsTurn turn = {.orders = ARENA_NEW(arena, TcsOrder, UNITS)};
    TcsState *state = &turn.state;
    state->grid = (TcsGrid)seeded_between(TCS_SQUARE, TCS_HEX);
    state->options.classic_zones = seeded_between(0, 1);
    state->units = ARENA_NEW(arena, TcsUnit, UNITS + 1);
    while (state->units_count < UNITS)
        add_unit(&turn, corner);
    state->zones = ARENA_NEW(arena, TcsZone, ZONES);
    for (size_t i = 0; i < ZONES; i++) {
        TcsCell *ends = any_cells(corner, 2);
        state->zones[state->zones_count++] = (TcsZone){
            sides[i % SIDES], text_format(arena, "z%zu", i), (TcsShape)(i % 2), ends[0], ends[1]};
    }
    state->obstructions = any_cells(corner, WORKS);
    state->obstructions_count = WORKS;
    return turn;
}

static TcsOutcome resolved(const TcsTurn *turn)
{
    TcsOutcome outcome;
    const Error *error = tcs_resolve(arena, &tcs_modern_types, turn, &outcome);
    ck_assert_msg(!error, "%s", error ? error->detail : "");
    return outcome;
}

static const char *text_of(const TcsDispatch *dispatch)
{
    Buffer text = {.arena = arena};
    buffer_add_text(&text, dispatch->side);
    for (size_t i = 0; i < dispatch->count; i++)
        buffer_add_text(&text, spec_encode(arena, &tcs_report_spec, &dispatch->reports[i]));
    return buffer_text(&text);
}

static void shuffle(void *items, size_t count, size_t size)
{
    char *bytes = items;
    char *spare = arena_alloc(arena, size);
    for (size_t i = 1; i < count; i++) {
        char *other = bytes + (size_t)seeded_between(0, (int)i) * size;
        memcpy(spare, other, size);
        memmove(other, bytes + i * size, size);
        memcpy(bytes + i * size, spare, size);
    }
}

START_TEST(shuffling_units_sides_and_orders_changes_nothing)
{
    for (int round = 0; round < ROUNDS; round++) {
        TcsTurn turn = any_turn();
        TcsOutcome before = resolved(&turn);
        shuffle(turn.state.units, UNITS, sizeof(TcsUnit));
        shuffle(turn.state.zones, ZONES, sizeof(TcsZone));
        shuffle(turn.state.obstructions, WORKS, sizeof(TcsCell));
        shuffle(turn.orders, UNITS, sizeof(TcsOrder));
        TcsOutcome after = resolved(&turn);
        ck_assert_str_eq(spec_encode(arena, &tcs_state_spec, &before.state),
                         spec_encode(arena, &tcs_state_spec, &after.state));
        for (size_t side = 0; side < SIDES; side++)
            ck_assert_str_eq(text_of(&before.dispatches[side]), text_of(&after.dispatches[side]));
    }
}

START_TEST(a_unit_that_blue_cannot_see_leaves_its_reports_alone)
{
    for (int round = 0; round < ROUNDS; round++) {
        TcsTurn turn = any_turn();
        TcsOutcome before = resolved(&turn);
        turn.state.units[turn.state.units_count++] =
            (TcsUnit){"red", 77, "scout", .at = any_cell(FAR_AWAY), any_cells(FAR_AWAY, 3), 3};
        shuffle(turn.state.units, turn.state.units_count, sizeof(TcsUnit));
        TcsOutcome after = resolved(&turn);
        ck_assert_str_eq(text_of(&before.dispatches[0]), text_of(&after.dispatches[0]));
    }
}

START_TEST(a_reply_is_fit_for_the_next_turn)
{
    for (int round = 0; round < ROUNDS; round++) {
        TcsTurn turn = any_turn();
        for (int turns = 0; turns < 2; turns++) {
            TcsOutcome outcome = resolved(&turn);
            const char *json = spec_encode(arena, &tcs_state_spec, &outcome.state);
            turn = (TcsTurn){*(TcsState *)decoded(&tcs_state_spec, json)};
        }
    }
}

/* From here on, T8 and T15 are stated again as plainly as can be, with no index. */

static bool is_near(const TcsState *state, bool far, TcsCell a, TcsCell b)
{
    int north = a.first - b.first;
    int west = a.second - b.second;
    int reach = far ? 2 : 1;
    if (abs(north) > reach || abs(west) > reach)
        return false;
    if (state->grid == TCS_HEX && !state->options.classic_zones)
        return abs(north - west) <= reach;
    return abs(north) + abs(west) < 4;
}

static bool occupies(const TcsUnit *unit, TcsCell cell)
{
    return !tcs_is_safe_zone(cell) &&
           (tcs_same_cell(unit->at, cell) ||
            tcs_cells_include(unit->deployed, unit->deployed_count, cell));
}

static bool side_sees(const TcsState *state, const char *side, TcsCell cell)
{
    for (const TcsUnit *unit = state->units; unit < state->units + UNITS; unit++)
        for (int behind = 0; behind < 3 && unit->side == side; behind++) {
            TcsCell from = {unit->at.first, unit->at.second - behind};
            if (occupies(unit, from) && is_near(state, type_of(unit)->sees_far, from, cell))
                return true;
        }
    return false;
}

static bool zone_sees(const TcsState *state, const TcsZone *zone, TcsCell cell)
{
    int north = zone->spot.first - zone->base.first;
    int west = zone->spot.second - zone->base.second;
    if (zone->shape == TCS_AREA)
        return (cell.first - zone->base.first) * (cell.first - zone->spot.first) <= 0 &&
               (cell.second - zone->base.second) * (cell.second - zone->spot.second) <= 0;
    int length = abs(north) > abs(west) ? abs(north) : abs(west);
    double steps = length ? length : 1;
    for (int i = 0; i <= length; i++) {
        TcsCell point = {(int)(zone->base.first + north * i / steps + 0.5),
                         (int)(zone->base.second + west * i / steps + 0.5)};
        if (is_near(state, false, point, cell))
            return true;
    }
    return false;
}

/* Expects the report of one unit by one zone, or by control zones if that is NULL. Returns how
 * many reports that is. */
static size_t expect_sighting(const TcsState *state, const char *told, const char *side,
                              const TcsZone *zone, const TcsUnit *enemy)
{
    if (enemy->side == side || (zone && (zone->side != side || type_of(enemy)->air)))
        return 0;
    for (int behind = 2; behind >= 0; behind--) {
        TcsCell cell = {enemy->at.first, enemy->at.second - behind};
        if (!occupies(enemy, cell) ||
            !(zone ? zone_sees(state, zone, cell) : side_sees(state, side, cell)))
            continue;
        const char *who =
            zone ? text_format(arena, "'zone':'%s'", zone->name)
                 : text_format(arena, "'side':'%s','number':%d", enemy->side, enemy->number);
        const char *report = text_format(arena, "%s,'type':'%s','at':[%d,%d]", who, enemy->type,
                                         cell.first, cell.second);
        ck_assert_msg(strstr(told, quoted(report)), "%s was not told %s", side, report);
        return 1;
    }
    return 0;
}

START_TEST(the_indexes_see_what_trying_every_pair_sees)
{
    for (int round = 0; round < ROUNDS; round++) {
        TcsTurn turn = {any_turn().state};
        const TcsState *state = &turn.state;
        TcsOutcome outcome = resolved(&turn);
        for (size_t side = 0; side < SIDES; side++) {
            const TcsDispatch *dispatch = &outcome.dispatches[side];
            const char *told = text_of(dispatch);
            size_t expected = 0;
            for (size_t i = 0; i < UNITS; i++) {
                expected += expect_sighting(state, told, sides[side], NULL, &state->units[i]);
                for (size_t k = 0; k < ZONES; k++)
                    expected += expect_sighting(state, told, sides[side], &state->zones[k],
                                                &state->units[i]);
            }
            size_t made = 0;
            for (size_t i = 0; i < dispatch->count; i++)
                made += dispatch->reports[i].type != NULL;
            ck_assert_uint_eq(made, expected);
        }
    }
}

/* As many units as there can be, all marching out of one cell together. */
static TcsTurn tallest_stack(void)
{
    static TcsCell waypoint = {9, 99};
    TcsTurn turn = {.state.units = ARENA_NEW(arena, TcsUnit, TCS_MOST_UNITS)};
    for (int i = 0; i < TCS_MOST_UNITS; i++)
        turn.state.units[turn.state.units_count++] =
            (TcsUnit){sides[i % TCS_MOST_SIDES], 1000 + i, "armored", .at = {9, 9}, &waypoint, 1};
    return turn;
}

START_TEST(t22_eight_sides_of_2000_may_share_a_cell)
{
    TcsTurn turn = tallest_stack();
    TcsOutcome outcome = resolved(&turn);
    ck_assert_uint_eq(outcome.dispatches[0].count, 14000);
    ck_assert_int_eq(outcome.state.units[0].at.second, 11);
}

START_TEST(too_many_reports_or_zones_are_refused)
{
    TcsTurn turn = tallest_stack();
    turn.state.zones = ARENA_NEW(arena, TcsZone, TCS_MOST_ZONES_A_SIDE);
    for (int i = 0; i < TCS_MOST_ZONES_A_SIDE; i++)
        turn.state.zones[turn.state.zones_count++] =
            (TcsZone){"blue", text_format(arena, "%d", i), TCS_AREA, {1, 1}, {65535, 65535}};
    TcsOutcome outcome;
    ck_assert_str_eq(tcs_resolve(arena, &tcs_modern_types, &turn, &outcome)->code,
                     "turn_too_large");
    turn.orders = &(TcsOrder){"blue", TCS_ZONE, .name = "one more", .base = {9, 9}, .spot = {9, 9}};
    turn.orders_count = 1;
    ck_assert_str_eq(tcs_resolve(arena, &tcs_modern_types, &turn, &outcome)->code,
                     "too_many_zones");
}

TESTS("tcs properties", shuffling_units_sides_and_orders_changes_nothing,
      a_unit_that_blue_cannot_see_leaves_its_reports_alone, a_reply_is_fit_for_the_next_turn,
      the_indexes_see_what_trying_every_pair_sees, t22_eight_sides_of_2000_may_share_a_cell,
      too_many_reports_or_zones_are_refused)
