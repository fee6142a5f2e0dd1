#include "core/map/orders.h"

#include "core/map/world.h"
#include "core/rulesets/tcs/fields.h"

static const Field order_fields[] = {TCS_ORDER_FIELDS};
const Spec map_order_spec = {SPEC_OF(TcsOrder, "MapOrder", order_fields)};

static const Field orders_fields[] = {
    {LIST_FIELD(MapOrders, orders, TcsOrder, &map_order_spec), .max_items = MAP_MOST_ORDERS,
     .about = "Carried out in this order, before anything moves."},
};
const Spec map_orders_spec = {SPEC_OF(MapOrders, "MapOrdersInput", orders_fields)};

enum { MOST_ORDER_FIELDS = 5 };

static const char *const fields_read[][MOST_ORDER_FIELDS] = {
    [TCS_MOVE] = {"order", "unit", "path"},
    [TCS_HOLD] = {"order", "unit"},
    [TCS_FIRE] = {"order", "unit", "target"},
    [TCS_PICK_UP] = {"order", "unit", "cargo"},
    [TCS_DROP] = {"order", "unit"},
    [TCS_DEPLOY] = {"order", "unit", "cells"},
    [TCS_RALLY] = {"order", "unit", "at"},
    [TCS_ASSEMBLE] = {"order", "unit"},
    [TCS_MINE] = {"order", "unit"},
    [TCS_OBSTRUCT] = {"order", "unit"},
    [TCS_CLEAR] = {"order", "unit", "at"},
    [TCS_ZONE] = {"order", "name", "shape", "base", "spot"},
    [TCS_REMOVE_ZONE] = {"order", "name"},
};

void map_write_orders(JsonWriter *json, const char *key, MapOrders orders)
{
    jw_array(json, key);
    for (size_t i = 0; i < orders.orders_count; i++) {
        const char *const *names = fields_read[orders.orders[i].order];
        Field fields[MOST_ORDER_FIELDS];
        Spec spec = {.fields = fields};
        for (; spec.fields_count < MOST_ORDER_FIELDS && *names; names++)
            fields[spec.fields_count++] = *spec_field(&map_order_spec, *names);
        jw_raw(json, NULL, spec_encode(json->out.arena, &spec, &orders.orders[i]));
    }
    jw_end_array(json);
}

bool map_needs_freedom(TcsOrderKind kind)
{
    return kind == TCS_MOVE || kind == TCS_DEPLOY || kind == TCS_ASSEMBLE || kind == TCS_PICK_UP;
}

bool map_is_engaged(const MapPicture *picture, int number)
{
    const MapUnit *unit = map_unit_numbered(picture, number);
    return unit && unit->engaged;
}

static bool is_work(const TcsOrder *order)
{
    return order->order == TCS_MINE || order->order == TCS_OBSTRUCT;
}

/* What a `mine` or an `obstruct` would leave. */
static MapWork work_of(const TcsBoard *board, const TcsOrder *order)
{
    const TcsCounter *builder = tcs_counter_numbered(board, 0, order->unit);
    return (MapWork){order->order == TCS_MINE ? WORK_MINE : WORK_OBSTRUCTION,
                     builder ? builder->unit.at : (TcsCell){0}, order->side};
}

static int count_other_works(const MapPicture *picture, MapWork work)
{
    int count = 0;
    for (size_t i = 0; i < picture->works_count; i++) {
        const MapWork *known = &picture->works[i];
        count += known->side && known->kind == work.kind && !tcs_same_cell(known->at, work.at);
    }
    return count;
}

static TcsRefusal at_limit(Arena *arena, const char *code, int limit, const char *thing)
{
    return (TcsRefusal){code, text_format(arena, "In this campaign a side may have %d %s%s.", limit,
                                          thing, text_plural(limit))};
}

/* T1, T22 and T23. The side is the board's only one. */
static TcsRefusal campaign_refusal(const MapLayout *layout, const MapVetting *vetting,
                                   const TcsOrder *order)
{
    const MapLimits *limits = &layout->limits;
    const TcsBoard *board = &vetting->board;
    if (map_needs_freedom(order->order) && map_is_engaged(&vetting->after, order->unit))
        return (TcsRefusal){"unit_engaged", "This unit is engaged. Its battle must come first."};
    if (order->order == TCS_PICK_UP && map_is_engaged(&vetting->after, order->cargo))
        return (TcsRefusal){"unit_engaged", "The cargo is engaged. Its battle must come first."};
    if (order->order == TCS_MOVE && map_any_is_off(layout, order->path, order->path_count))
        return (TcsRefusal){"off_the_map", "A waypoint is off the map. Keep to its sheets."};
    if (order->order == TCS_DEPLOY && map_any_is_off(layout, order->cells, order->cells_count))
        return (TcsRefusal){"off_the_map", "A cell is off the map. Keep to its sheets."};
    if (order->order == TCS_ZONE && order->name && !*text_key(board->arena, order->name))
        return (TcsRefusal){"invalid", "A zone's name cannot be blank."};
    if (order->order == TCS_ZONE && board->sides_count && order->name &&
        board->sides[0].watches_count >= (size_t)limits->zones &&
        !tcs_watch_named(&board->sides[0], order->name))
        return at_limit(board->arena, "too_many_zones", limits->zones, "zone");
    if (!is_work(order))
        return (TcsRefusal){0};
    MapWork work = work_of(board, order);
    bool mine = work.kind == WORK_MINE;
    int limit = mine ? limits->mines : limits->obstructions;
    if (tcs_is_safe_zone(work.at) || count_other_works(&vetting->after, work) < limit)
        return (TcsRefusal){0};
    return mine ? at_limit(board->arena, "too_many_mines", limit, "mine")
                : at_limit(board->arena, "too_many_obstructions", limit, "obstruction");
}

static TcsBoard board_of(Arena *arena, const MapLayout *layout, TcsState state,
                         const MapPicture *picture)
{
    state.units = ARENA_NEW(arena, TcsUnit, picture->units_count);
    for (; state.units_count < picture->units_count; state.units_count++)
        state.units[state.units_count] = picture->units[state.units_count].unit;
    state.zones = picture->zones;
    state.zones_count = picture->zones_count;
    state.mines = ARENA_NEW(arena, TcsMine, picture->works_count);
    state.obstructions = ARENA_NEW(arena, TcsCell, picture->works_count);
    for (size_t i = 0; i < picture->works_count; i++) {
        const MapWork *work = &picture->works[i];
        if (work->kind == WORK_OBSTRUCTION)
            state.obstructions[state.obstructions_count++] = work->at;
        else if (work->side)
            state.mines[state.mines_count++] = (TcsMine){work->side, work->at};
    }
    return map_board_of(arena, layout, &state);
}

MapVetting map_vet(Arena *arena, const MapLayout *layout, const TcsState *ground,
                   const MapPicture *picture, MapOrders orders)
{
    MapVetting vetting = {
        board_of(arena, layout, *ground, picture), ARENA_NEW(arena, TcsOrder, orders.orders_count),
        .refusals = ARENA_NEW(arena, TcsRefused, orders.orders_count), .after = *picture};
    vetting.after.works = NULL;
    vetting.after.works_count = vetting.after.works_capacity = 0;
    for (size_t i = 0; i < picture->works_count; i++)
        ARENA_APPEND(arena, vetting.after.works, picture->works[i]);

    TcsStaff staff = tcs_staff_new(&vetting.board);
    for (size_t i = 0; i < orders.orders_count; i++) {
        TcsOrder order = orders.orders[i];
        order.side = picture->side;
        TcsRefusal refusal = campaign_refusal(layout, &vetting, &order);
        if (!refusal.code)
            refusal = tcs_obey(&staff, &order);
        if (refusal.code) {
            vetting.refusals[vetting.refusals_count++] =
                (TcsRefused){(int)i, refusal.code, refusal.detail};
            continue;
        }
        vetting.obeyed[vetting.obeyed_count++] = order;
        if (is_work(&order))
            map_note_work(arena, &vetting.after, work_of(&vetting.board, &order));
    }
    for (size_t i = 0; i < vetting.obeyed_count; i++) {
        if (vetting.obeyed[i].order != TCS_CLEAR)
            continue;
        map_forget_works(&vetting.after, vetting.obeyed[i].at);
        *tcs_table_at(&vetting.board.obstructions, tcs_cell_key(vetting.obeyed[i].at)) = 0;
    }
    return vetting;
}
