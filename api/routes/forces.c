#include "api/maps/upkeep.h"
#include "api/routes/battle_losses.h"
#include "api/routes/force_shapes.h"
#include "api/routes/table.h"
#include "db/force_facts.h"

enum { MOST_REPLACEMENTS = 100000 };

typedef struct {
    const char *unit;
    const char *battle;
    int amount;
    const char *on;
    const char *reason;
} OrderInput;

#define UNIT_FIELD                                                                                 \
    TEXT_FIELD(OrderInput, unit), .required = true, .max = LONGEST_PART_ID, .about = "Its id."
#define REASON_FIELD PROSE_FIELD(OrderInput, reason), .max = LONGEST_REASON

static const Field pick_fields[] = {
    {UNIT_FIELD},
    {ID_FIELD(OrderInput, battle), .about = "By default, the oldest that its group owes for."},
};
static const Spec pick_spec = {SPEC_OF(OrderInput, "DowngradePick", pick_fields)};

static const Field reinforcement_fields[] = {
    {UNIT_FIELD},
    {INT_FIELD(OrderInput, amount), .min = 1, .max = MOST_REPLACEMENTS,
     .about = "Of replacements. Leave it out to raise a destroyed unit again, at full strength."},
    {DATE_FIELD(OrderInput, on),
     .about = "It arrives after the battles confirmed so far for that day, and before any others. "
              "By default today, or the day of the force's last battle if that is later."},
    {REASON_FIELD},
};
static const Spec reinforcement_spec = {SPEC_OF(OrderInput, "Reinforcement", reinforcement_fields)};

static const Field undoing_fields[] = {{REASON_FIELD}};
static const Spec undoing_spec = {SPEC_OF(OrderInput, "OrderUndoing", undoing_fields)};

static const Error forces_do_not_persist =
    ERROR_OF(ERROR_CONFLICT, "forces_do_not_persist",
             "In this league, every battle starts with a fresh army.");
static const Error too_many_orders = ERROR_OF(ERROR_CONFLICT, "too_many_orders",
                                              "This force has had as many orders as it can keep.");

static Force replay(const Request *request, const Approach *at)
{
    return force_replay(request->arena, &at->campaign->settings,
                        force_facts(request->db, at->campaign, &at->command),
                        pairs_find(request->parameters, "unit"));
}

/* A write is held to its If-Match, so that one sent twice is carried out once. */
static const Error *approach_force(Request *request, Approach *at, Force *force)
{
    const Error *error = approach_list(request, at);
    if (!error && !at->campaign->settings.forces_persist)
        error = &forces_do_not_persist;
    if (!error && !may_see_force(request, &at->command, at->hidden))
        error = why_hidden(&at->command);
    if (error)
        return error;
    *force = replay(request, at);
    return request->route->db == DB_WRITE
               ? check_if_match_record(request, force_record(request, at, force))
               : NULL;
}

/* After an order, which a map's counters must follow. */
static Reply reply_force(const Request *request, const Approach *at)
{
    map_follow(request->db, at->campaign->id);
    Force force = replay(request, at);
    return reply_with(force_record(request, at, &force));
}

static Reply get_force(Request *request)
{
    Approach at;
    Force force;
    const Error *error = approach_force(request, &at, &force);
    return error ? refuse(error) : reply_with(force_record(request, &at, &force));
}

static Reply get_career(Request *request)
{
    Approach at;
    Force force;
    const Error *error = approach_force(request, &at, &force);
    if (error)
        return refuse(error);
    const ForcePart *unit = force_unit(&force, pairs_find(request->parameters, "unit"));
    return unit ? reply_with(career_record(request->arena, &at, &force, unit)) : refuse(&not_found);
}

static const Error *find_unit_to_order(const Request *request, const Force *force,
                                       const ForcePart **unit)
{
    *unit = force_unit(force, ((const OrderInput *)request->body)->unit);
    if (!*unit)
        return error_in_field(request->arena, "/unit", "This force has no such unit.");
    return force->facts->orders_count < MOST_FORCE_ORDERS ? NULL : &too_many_orders;
}

static const ForceOrder *find_order(const Force *force, const char *id)
{
    for (size_t i = 0; i < force->facts->orders_count; i++)
        if (text_equal(force->facts->orders[i].id, id))
            return &force->facts->orders[i];
    return NULL;
}

static Reply pick_downgrade(Request *request)
{
    const OrderInput *input = request->body;
    Approach at;
    Force force;
    const ForcePart *unit;
    const Error *error = approach_force(request, &at, &force);
    if (!error)
        error = forbids_picking_for(request, &at.command);
    if (!error)
        error = find_unit_to_order(request, &force, &unit);
    if (error)
        return refuse(error);
    const Debt *debt = force_debt_for(&force, unit, input->battle);
    if (!debt)
        return refuse(error_at(request->arena, ERROR_CONFLICT, "downgrade_not_owed", "/unit",
                               unit->destroyed ? "A destroyed unit cannot take a downgrade."
                                               : "No downgrade is owed that this unit can take."));
    force_order_add(request->db, at.campaign, &at.command,
                    (ForceOrder){.kind = FORCE_DOWNGRADE,
                                 .unit = input->unit,
                                 .battle = force.facts->engagements[debt->engagement].battle});
    if (!text_equal(at.command.player, request->subject.actor.player))
        log_for_command(request, &at, LOG_DOWNGRADE, unit->line->part.name, NULL);
    return reply_force(request, &at);
}

static ForceOrder reinforcement_of(const OrderInput *input, const ForceFacts *facts,
                                   const char *today)
{
    ForceOrder order = {.kind = input->amount ? FORCE_REPLACEMENTS : FORCE_RAISE,
                        .unit = input->unit,
                        .amount = input->amount,
                        .reason = input->reason};
    force_date_order(facts, &order, input->on, today);
    return order;
}

static const Error *not_needed(Arena *arena, const ForceOrder *order)
{
    bool raises = order->kind == FORCE_RAISE;
    return error_at(arena, ERROR_CONFLICT, "reinforcement_not_needed", raises ? "/unit" : "/amount",
                    raises ? "Only a unit that was destroyed in the campaign can be raised again."
                           : "That is more than the unit has lost by then, or it is destroyed.");
}

/* The order is tried, since a date in the past can put it anywhere in the force's story. */
static Reply reinforce(Request *request)
{
    const OrderInput *input = request->body;
    Approach at;
    Force force;
    const ForcePart *unit;
    const Error *error = approach_force(request, &at, &force);
    if (!error)
        error = forbids_ruling_on(request, &at.command);
    if (!error)
        error = find_unit_to_order(request, &force, &unit);
    if (error)
        return refuse(error);
    const char *id = force_order_add(request->db, at.campaign, &at.command,
                                     reinforcement_of(input, force.facts, at.campaign->today));
    force = replay(request, &at);
    const ForceOrder *order = find_order(&force, id);
    if (order->misfit)
        return refuse(not_needed(request->arena, order));
    log_for_command(request, &at, LOG_REINFORCE, unit->line->part.name, input->reason);
    return reply_force(request, &at);
}

static Reply undo_order(Request *request)
{
    Approach at;
    Force force;
    const Error *error = approach_force(request, &at, &force);
    if (!error)
        error = forbids_picking_for(request, &at.command);
    if (error)
        return refuse(error);
    const ForceOrder *order = find_order(&force, pairs_find(request->parameters, "order"));
    error = order ? forbids_undoing(request, &at, &force, order) : &not_found;
    if (error)
        return refuse(error);
    force_order_undo(request->db, order->id);
    if (order->kind == FORCE_DAMAGE || !forbids_ruling_on(request, &at.command))
        log_for_command(request, &at, LOG_UNDO_ORDER, order->unit_name,
                        ((const OrderInput *)request->body)->reason);
    return reply_force(request, &at);
}

#define FORCE API "/campaigns/{campaign}/forces/{player}"

// clang-format off
static const Route rows[] = {
    {"GET", FORCE, "getForce", "Read a force as it stands",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &force_spec, .elastic = true,
     .handle = get_force},
    {"GET", FORCE "/units/{unit}", "getCareer", "Read a unit's career",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &career_spec, .elastic = true,
     .handle = get_career},
    {"POST", FORCE "/downgrades", "pickDowngrade", "Pick the unit for a downgrade",
     "For the force's player, or an organiser. Send If-Match, so that a retry does not pick twice.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &pick_spec,
     .reply = &force_spec, .elastic = true, .handle = pick_downgrade},
    {"POST", FORCE "/reinforcements", "reinforce", "Send replacements, or raise a unit again",
     "Not for your own force, while the club has another organiser.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &reinforcement_spec, .reply = &force_spec,
     .elastic = true, .handle = reinforce},
    {"POST", FORCE "/orders/{order}/undo", "undoOrder", "Undo a downgrade, a reinforcement or damage",
     "For an organiser. A player can undo their own pick until the force has fought again. On a map, "
     "damage is undone by whoever may enter it.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &undoing_spec,
     .reply = &force_spec, .elastic = true, .handle = undo_order},
    {"GET", API "/battles/{battle}/losses", "listBattleLosses", "Read a battle's losses and honours",
     "As they were reported. Until the battle has a result, each player sees only their own.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &loss_query_spec, .reply = &battle_loss_spec,
     .list_by = FIELD_TEXT, .elastic = true, .handle = list_battle_losses},
};
// clang-format on

const RouteGroup force_routes = ROUTE_GROUP(
    "Forces", "Replayed at each read, from the list, the confirmed battles and the orders.", rows);
