#include "core/rulesets/tcs/plan.h"

#include "core/base/numbers.h"
#include "core/rulesets/tcs/fields.h"
#include "core/rulesets/tcs/movement.h"
#include "core/rulesets/tcs/set_up.h"
#include "core/rulesets/tcs/write_up.h"

static const Field refused_fields[] = {
    {INT_FIELD(TcsRefused, order), .about = "Its place in `orders`, from 0."},
    {TEXT_FIELD(TcsRefused, code)},
    {TEXT_FIELD(TcsRefused, detail)},
};
static const Spec refused_spec = {SPEC_OF(TcsRefused, "TcsRefused", refused_fields), .reply = true};

static const Field prospect_fields[] = {
    {TEXT_FIELD(TcsProspect, side)},
    {INT_FIELD(TcsProspect, unit)},
    {CHOICES_FIELD(TcsProspect, can, tcs_order_names),
     .about = "The orders that it could take next. `zone` means that it can be the base of one."},
    {INTS_FIELD(TcsProspect, cargo), .sometimes = true,
     .about = "Up to 100 units that it could pick up."},
    {BOOL_FIELD(TcsProspect, carried), .sometimes = true},
    {PAIRS_FIELD(TcsProspect, route), .sometimes = true,
     .about = "The first 120 cells that its path takes it through."},
    {INT_FIELD(TcsProspect, turns), .sometimes = true,
     .about = "How long its whole path takes, if nothing stops it."},
    {PAIR_FIELD(TcsProspect, blocked_at), .sometimes = true,
     .about = "Where an obstruction in the state will stop it. Its `route` ends before that."},
};
static const Spec prospect_spec = {SPEC_OF(TcsProspect, "TcsProspect", prospect_fields),
                                   .reply = true};

static const Field plan_fields[] = {
    {LIST_FIELD(TcsPlan, refusals, TcsRefused, &refused_spec),
     .about = "These orders were passed over."},
    {OBJECT_FIELD(TcsPlan, state, TcsState, &tcs_state_spec),
     .about = "As the other orders leave it, before anything is cleared or moves."},
    {LIST_FIELD(TcsPlan, prospects, TcsProspect, &prospect_spec),
     .about = "One for each of the state's units, in their order."},
    {OBJECT_FIELD(TcsPlan, overlay, TcsOverlay, &tcs_overlay_spec)},
};
const Spec tcs_plan_spec = {SPEC_OF(TcsPlan, "TcsPlan", plan_fields), .reply = true};

/* The units that could be picked up, in a chain for each side, cell and load. A link is one more
 * than a counter's index. */
typedef struct {
    TcsTable first;
    uint64_t *next;
} Quay;

static uint64_t quay_key(const TcsCounter *counter, TcsLoad load)
{
    return (uint64_t)load << 40 | (uint64_t)counter->side << 32 | tcs_cell_key(counter->unit.at);
}

static Quay quay_new(const TcsBoard *board)
{
    Quay quay = {tcs_table_new(board->arena, board->counters_count),
                 ARENA_NEW(board->arena, uint64_t, board->counters_count)};
    for (size_t i = board->counters_count; i--;) {
        const TcsCounter *counter = &board->counters[i];
        if (counter->unit.deployed_count || counter->cargo || counter->carried ||
            counter->just_dropped)
            continue;
        uint64_t *first = tcs_table_at(&quay.first, quay_key(counter, counter->type->load));
        quay.next[i] = *first;
        *first = i + 1;
    }
    return quay;
}

static void offer_cargo(const TcsBoard *board, const Quay *quay, const TcsCounter *carrier,
                        TcsProspect *prospect)
{
    size_t capacity = 0;
    for (TcsLoad load = TCS_LIGHT; load <= carrier->type->lift && !carrier->cargo; load++) {
        for (uint64_t link = tcs_table_get(&quay->first, quay_key(carrier, load));
             link && prospect->cargo_count < TCS_MOST_CARGO_OFFERED; link = quay->next[link - 1]) {
            if (&board->counters[link - 1] == carrier)
                continue;
            prospect->cargo = arena_grow(board->arena, prospect->cargo, prospect->cargo_count,
                                         &capacity, sizeof(int));
            prospect->cargo[prospect->cargo_count++] = board->counters[link - 1].unit.number;
        }
    }
}

static void offer_orders(Arena *arena, const TcsCounter *counter, TcsProspect *prospect)
{
    bool deployed = counter->unit.deployed_count;
    bool in_the_field = !counter->type->air && !tcs_is_safe_zone(counter->unit.at);
    const bool can[] = {
        [TCS_MOVE] = !deployed && counter->type->speed,
        [TCS_HOLD] = counter->unit.path_count,
        [TCS_FIRE] = counter->type->artillery,
        [TCS_PICK_UP] = prospect->cargo_count,
        [TCS_DROP] = counter->cargo,
        [TCS_DEPLOY] =
            in_the_field && tcs_can_deploy(counter->type) && !deployed && !counter->just_assembled,
        [TCS_RALLY] = deployed,
        [TCS_ASSEMBLE] = deployed && !counter->just_deployed,
        [TCS_MINE] = in_the_field,
        [TCS_OBSTRUCT] = in_the_field,
        [TCS_CLEAR] = in_the_field,
        [TCS_ZONE] = in_the_field,
    };
    prospect->can = ARENA_NEW(arena, TcsOrderKind, COUNT_OF(can));
    for (TcsOrderKind kind = 0; kind < COUNT_OF(can); kind++)
        if (can[kind])
            prospect->can[prospect->can_count++] = kind;
}

static void plot_route(const TcsBoard *board, const TcsCounter *counter, TcsProspect *prospect)
{
    const TcsUnit *unit = &counter->unit;
    int steps = 0;
    for (size_t i = 0; i < unit->path_count; i++)
        steps += tcs_distance(board->grid, i ? unit->path[i - 1] : unit->at, unit->path[i]);
    if (!steps || !counter->type->speed)
        return;
    prospect->turns = (steps + counter->type->speed - 1) / counter->type->speed;

    size_t drawn = (size_t)min(steps, TCS_LONGEST_ROUTE_DRAWN);
    prospect->route = ARENA_NEW(board->arena, TcsCell, drawn);
    const TcsCell *waypoint = unit->path;
    for (TcsCell at = unit->at; prospect->route_count < drawn;) {
        while (tcs_same_cell(at, *waypoint))
            waypoint++;
        TcsCell to = tcs_step_toward(board->grid, at, *waypoint);
        if (!counter->type->air && tcs_is_blocked(board, at, to)) {
            prospect->blocked_at = to;
            return;
        }
        prospect->route[prospect->route_count++] = at = to;
    }
}

TcsPlan tcs_plan_of(const TcsBoard *board)
{
    TcsPlan plan = {.state = tcs_write_up(board),
                    .prospects = ARENA_NEW(board->arena, TcsProspect, board->counters_count),
                    .prospects_count = board->counters_count};
    Quay quay = quay_new(board);
    for (size_t i = 0; i < plan.prospects_count; i++) {
        const TcsUnit *unit = &plan.state.units[i];
        const TcsCounter *counter =
            tcs_counter_numbered(board, tcs_side_named(board, unit->side), unit->number);
        TcsProspect *prospect = &plan.prospects[i];
        *prospect = (TcsProspect){unit->side, unit->number, .carried = counter->carried};
        if (counter->carried)
            continue;
        offer_cargo(board, &quay, counter, prospect);
        offer_orders(board->arena, counter, prospect);
        plot_route(board, counter, prospect);
    }
    plan.overlay = tcs_overlay(board->arena, &plan.state);
    return plan;
}

const Error *tcs_plan(Arena *arena, const TcsTypeSet *types, const TcsTurn *turn, TcsPlan *plan)
{
    TcsBoard board;
    const Error *error = tcs_set_up(arena, types, &turn->state, &board);
    if (error)
        return error;
    TcsStaff staff = tcs_staff_new(&board);
    TcsRefused *refusals = ARENA_NEW(arena, TcsRefused, turn->orders_count);
    size_t count = 0;
    for (size_t i = 0; i < turn->orders_count; i++) {
        TcsRefusal refusal = tcs_obey(&staff, &turn->orders[i]);
        if (refusal.code)
            refusals[count++] = (TcsRefused){(int)i, refusal.code, refusal.detail};
    }
    *plan = tcs_plan_of(&board);
    plan->state.impassable = tcs_list_cells(&board.impassable, &plan->state.impassable_count);
    plan->refusals = refusals;
    plan->refusals_count = count;
    return NULL;
}
