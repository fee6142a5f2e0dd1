#include "core/rulesets/tcs/orders.h"

static const TcsRefusal obeyed = {0};
static const TcsRefusal not_deployed = {"not_deployed", "This unit is not deployed."};

static uint64_t garrison_key(unsigned side, TcsCell cell)
{
    return (uint64_t)side << 32 | tcs_cell_key(cell);
}

/* An order that changes what a unit occupies counts it out (-1) before, and in (+1) after. */
static void count_garrison(TcsStaff *staff, const TcsCounter *counter, int change)
{
    if (counter->type->air)
        return;
    TcsFootprint footprint = tcs_footprint(counter);
    for (size_t i = 0; i < footprint.count; i++)
        *tcs_table_at(&staff->garrisons, garrison_key(counter->side, footprint.cells[i])) +=
            (uint64_t)change;
}

/* T9 */
static TcsRefusal move(TcsStaff *staff, TcsCounter *counter, const TcsOrder *order)
{
    (void)staff;
    if (counter->unit.deployed_count)
        return (TcsRefusal){"unit_deployed", "This unit is deployed. Assemble it before it moves."};
    if (counter->type->speed == 0)
        return (TcsRefusal){"needs_transport", "This unit moves only when a transport carries it."};
    counter->unit.path = order->path;
    counter->unit.path_count = order->path_count;
    counter->unit.target = (TcsCell){0};
    return obeyed;
}

static TcsRefusal hold(TcsStaff *staff, TcsCounter *counter, const TcsOrder *order)
{
    (void)staff, (void)order;
    counter->unit.path_count = 0;
    return obeyed;
}

/* T10 */
static TcsRefusal fire(TcsStaff *staff, TcsCounter *counter, const TcsOrder *order)
{
    (void)staff;
    if (!counter->type->artillery)
        return (TcsRefusal){"not_artillery", "Only artillery takes a fire mission."};
    counter->unit.target = order->target;
    if (!tcs_is_safe_zone(order->target))
        counter->unit.path_count = 0;
    return obeyed;
}

static const char *why_not_carry(const TcsCounter *carrier, const TcsCounter *cargo)
{
    if (!tcs_type_carries(carrier->type, cargo->type))
        return "A unit of this type cannot carry one of that type.";
    if (carrier == cargo)
        return "A transport cannot carry itself.";
    if (carrier->cargo)
        return "This transport is loaded already.";
    if (cargo->unit.deployed_count)
        return "The cargo is deployed. Assemble it first.";
    if (cargo->cargo)
        return "The cargo is carrying a unit itself.";
    if (cargo->carried)
        return "Another transport is carrying the cargo.";
    if (cargo->just_dropped)
        return "The cargo was dropped this turn. Pick it up in the next.";
    return NULL;
}

/* T11 */
static TcsRefusal pick_up(TcsStaff *staff, TcsCounter *carrier, const TcsOrder *order)
{
    TcsCounter *cargo = tcs_counter_numbered(staff->board, carrier->side, order->cargo);
    if (!cargo)
        return (TcsRefusal){"no_such_unit", "This side has no unit with the cargo's number."};
    const char *why_not = why_not_carry(carrier, cargo);
    if (why_not)
        return (TcsRefusal){"cannot_carry", why_not};
    if (!tcs_same_cell(carrier->unit.at, cargo->unit.at))
        return (TcsRefusal){"not_same_cell",
                            "The transport must be in the same cell as its cargo."};
    count_garrison(staff, cargo, -1);
    carrier->cargo = cargo;
    carrier->unit.carrying = order->cargo;
    carrier->unit.carrying_given = true;
    cargo->carried = true;
    cargo->unit.path_count = 0;
    cargo->unit.target = (TcsCell){0};
    return obeyed;
}

static TcsRefusal drop(TcsStaff *staff, TcsCounter *carrier, const TcsOrder *order)
{
    (void)order;
    TcsCounter *cargo = carrier->cargo;
    if (!cargo)
        return (TcsRefusal){"nothing_carried", "This unit is carrying nothing."};
    carrier->cargo = NULL;
    carrier->unit.carrying_given = false;
    cargo->carried = false;
    cargo->just_dropped = true;
    count_garrison(staff, cargo, +1);
    return obeyed;
}

static const char *why_not_deploy(const TcsBoard *board, const TcsCounter *counter,
                                  const TcsOrder *order)
{
    if (!tcs_can_deploy(counter->type))
        return "Aircraft, transports and units that need transport cannot deploy.";
    if (counter->unit.deployed_count)
        return "This unit is deployed already.";
    if (counter->just_assembled)
        return "This unit assembled this turn. Deploy it in the next.";
    if (!tcs_is_deployment(board->grid, counter->unit.at, order->cells, order->cells_count))
        return "Choose at most five different cells that include the unit's own, join up, lie "
               "within 2 of it and keep out of the safe zone.";
    for (size_t i = 0; i < order->cells_count; i++)
        if (tcs_table_get(&board->impassable, tcs_cell_key(order->cells[i])))
            return "One of these cells is impassable.";
    return NULL;
}

/* T12 */
static TcsRefusal deploy(TcsStaff *staff, TcsCounter *counter, const TcsOrder *order)
{
    const char *why_not = why_not_deploy(staff->board, counter, order);
    if (why_not)
        return (TcsRefusal){"cannot_deploy", why_not};
    count_garrison(staff, counter, -1);
    counter->unit.deployed = order->cells;
    counter->unit.deployed_count = order->cells_count;
    counter->unit.rally = counter->unit.at;
    counter->unit.rally_given = true;
    counter->unit.path_count = 0;
    counter->just_deployed = true;
    count_garrison(staff, counter, +1);
    return obeyed;
}

static TcsRefusal rally(TcsStaff *staff, TcsCounter *counter, const TcsOrder *order)
{
    TcsUnit *unit = &counter->unit;
    if (!unit->deployed_count)
        return not_deployed;
    if (!staff->board->options.free_rally &&
        !tcs_cells_include(unit->deployed, unit->deployed_count, order->at))
        return (TcsRefusal){"illegal_rally_point", "Choose one of the unit's deployed cells."};
    if (tcs_table_get(&staff->board->impassable, tcs_cell_key(order->at)))
        return (TcsRefusal){"illegal_rally_point", "Nobody can gather on impassable ground."};
    unit->rally = order->at;
    return obeyed;
}

static TcsRefusal assemble(TcsStaff *staff, TcsCounter *counter, const TcsOrder *order)
{
    (void)order;
    if (!counter->unit.deployed_count)
        return not_deployed;
    if (counter->just_deployed)
        return (TcsRefusal){"just_deployed",
                            "This unit deployed this turn. Assemble it in the next."};
    count_garrison(staff, counter, -1);
    counter->unit.at = counter->unit.rally;
    counter->unit.deployed_count = 0;
    counter->unit.rally_given = false;
    counter->just_assembled = true;
    count_garrison(staff, counter, +1);
    return obeyed;
}

/* T14. A `clear` is only checked here, since it takes effect after every other order. */
static TcsRefusal build(TcsStaff *staff, TcsCounter *counter, const TcsOrder *order)
{
    TcsBoard *board = staff->board;
    TcsCell own = counter->unit.at;
    if (counter->type->air || tcs_is_safe_zone(own))
        return (TcsRefusal){"cannot_build", "This takes a ground unit outside the safe zone."};
    if (order->order == TCS_MINE)
        *tcs_table_at(&board->mines, tcs_cell_key(own)) |= tcs_only(counter->side);
    else if (order->order == TCS_OBSTRUCT)
        *tcs_table_at(&board->obstructions, tcs_cell_key(own)) = 1;
    else if (tcs_distance(board->grid, own, order->at) > 1)
        return (TcsRefusal){"cannot_build",
                            "A unit clears only its own cell or a neighbouring one."};
    return obeyed;
}

static void clear(TcsBoard *board, TcsCell cell)
{
    *tcs_table_at(&board->mines, tcs_cell_key(cell)) = 0;
    *tcs_table_at(&board->obstructions, tcs_cell_key(cell)) = 0;
}

/* T13. A side that is not on the board has no garrisons. */
static TcsRefusal make_zone(TcsStaff *staff, unsigned side, const TcsOrder *order)
{
    TcsBoard *board = staff->board;
    if (!tcs_table_get(&staff->garrisons, garrison_key(side, order->base)))
        return (TcsRefusal){"illegal_zone_base",
                            "A ground unit of this side must occupy the base."};
    if (tcs_distance(TCS_SQUARE, order->base, order->spot) > board->options.zone_reach)
        return (TcsRefusal){"zone_too_large",
                            text_format(board->arena, "The spot must be within %d of the base.",
                                        board->options.zone_reach)};
    if (!order->name)
        return (TcsRefusal){"zone_unnamed", "Give the zone a name."};
    TcsZone zone = {order->side, order->name, order->shape, order->base, order->spot};
    if (!tcs_set_zone(board->arena, &board->sides[side], &zone))
        return (TcsRefusal){"too_many_zones", "A side has at most 1,000 zones. Remove one first."};
    return obeyed;
}

static TcsRefusal remove_zone(TcsBoard *board, unsigned side, const char *name)
{
    if (side == board->sides_count || !name || !tcs_remove_zone(&board->sides[side], name))
        return (TcsRefusal){"no_such_zone", "This side has no zone of that name."};
    return obeyed;
}

static TcsRefusal (*const unit_orders[])(TcsStaff *, TcsCounter *, const TcsOrder *) = {
    [TCS_MOVE] = move,  [TCS_HOLD] = hold,      [TCS_FIRE] = fire,   [TCS_PICK_UP] = pick_up,
    [TCS_DROP] = drop,  [TCS_DEPLOY] = deploy,  [TCS_RALLY] = rally, [TCS_ASSEMBLE] = assemble,
    [TCS_MINE] = build, [TCS_OBSTRUCT] = build, [TCS_CLEAR] = build,
};

TcsRefusal tcs_obey(TcsStaff *staff, const TcsOrder *order)
{
    unsigned side = tcs_side_named(staff->board, order->side);
    if (order->order == TCS_ZONE)
        return make_zone(staff, side, order);
    if (order->order == TCS_REMOVE_ZONE)
        return remove_zone(staff->board, side, order->name);

    TcsCounter *counter = tcs_counter_numbered(staff->board, side, order->unit);
    if (!counter)
        return (TcsRefusal){"no_such_unit", "This side has no unit of that number."};
    if (counter->carried)
        return (TcsRefusal){"unit_carried", "This unit is being carried. Drop it first."};
    return unit_orders[order->order](staff, counter, order);
}

TcsStaff tcs_staff_new(TcsBoard *board)
{
    TcsStaff staff = {board, tcs_table_new(board->arena, board->counters_count)};
    for (size_t i = 0; i < board->counters_count; i++)
        count_garrison(&staff, &board->counters[i], +1);
    return staff;
}

const Error *tcs_carry_out(TcsBoard *board, const TcsOrder *orders, size_t count)
{
    TcsStaff staff = tcs_staff_new(board);
    for (size_t i = 0; i < count; i++) {
        TcsRefusal refusal = tcs_obey(&staff, &orders[i]);
        if (refusal.code)
            return error_at(board->arena, ERROR_INVALID, refusal.code,
                            text_format(board->arena, "/orders/%zu", i), refusal.detail);
    }
    for (size_t i = 0; i < count; i++)
        if (orders[i].order == TCS_CLEAR)
            clear(board, orders[i].at);
    return NULL;
}
