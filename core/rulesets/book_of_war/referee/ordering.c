#include "core/rulesets/book_of_war/referee/ordering.h"

#include "core/rulesets/book_of_war/referee/sequence.h"

static const char *const kind_names[] = {"any", "move", "wheel", "fire", NULL};

static const Field order_fields[] = {
    {INT_FIELD(BowOrder, die), .required = true, .max = BOW_MOST_ORDER_DICE - 1,
     .about = "Its place in the roll, from 0."},
    {INTS_FIELD(BowOrder, units), .required = true, .max = MOST_TABLE_UNITS, .min_items = 1,
     .max_items = BOW_MOST_ACTING, .about = "More than one make it a group order."},
    {CHOICE_FIELD(BowOrder, kind, kind_names)},
    {BOOL_FIELD(BowOrder, touching), .about = "The units are, as a group wheel needs."},
};
static const Spec order_spec = {SPEC_OF(BowOrder, "BookOfWarOrder", order_fields)};

static const Field orders_fields[] = {
    {LIST_FIELD(BowOrders, orders, BowOrder, &order_spec), .max_items = BOW_MOST_ORDER_DICE},
    {BOOL_FIELD(BowOrders, hold), .about = "Holds the initiative for another activation."},
};
const Spec bow_orders_spec = {SPEC_OF(BowOrders, "BookOfWarOrdersDetails", orders_fields)};

bool bow_serves(const BowBattle *battle, size_t die, int unit)
{
    return battle->roll[die] <= battle->units[unit].modified_will;
}

/* Adds the order to what each of its units has `taken`. */
static const Error *forbids_order(const Play *play, const BowOrder *order, int *taken)
{
    const BowBattle *battle = play->state;
    bool *named = ARENA_NEW(play->arena, bool, battle->units_count);
    const char *type = NULL;
    for (size_t i = 0; i < order->units_count; i++) {
        int unit = order->units[i];
        const Error *error = bow_forbid_member(play, "orders", unit, battle->group, named);
        if (error)
            return error;
        const char *name = play->table->units[unit].name;
        if (!bow_serves(battle, (size_t)order->die, unit))
            return forbid(play, "die_too_high", "orders", "A %d cannot order %s, whose Will is %d.",
                          battle->roll[order->die], name, battle->units[unit].modified_will);
        if (++taken[unit] > BOW_MOST_ORDERS)
            return forbid(play, "too_many_orders", "orders", "%s can take only %d orders.", name,
                          BOW_MOST_ORDERS);
        if (!bow_type_joins(&type, battle->units[unit].type))
            return forbid(
                play, "mixed_types", "orders",
                "%s cannot share an order. Only skirmishers can join units of another type.",
                unit_names(play, order->units, i + 1));
    }
    if (order->kind == ORDER_WHEEL && order->units_count > 1 && !order->touching)
        return forbid(play, "not_touching", "orders", "%s can wheel together only if they touch.",
                      unit_names(play, order->units, order->units_count));
    return NULL;
}

BowImpetus bow_impetus_of(const Play *play, const BowOrders *orders)
{
    const BowBattle *battle = play->state;
    BowImpetus impetus = {ARENA_NEW(play->arena, bool, battle->units_count)};
    for (size_t i = 0; i < orders->orders_count; i++) {
        const BowOrder *order = &orders->orders[i];
        for (size_t each = 0; order->kind == ORDER_MOVE && each < order->units_count; each++) {
            int unit = order->units[each];
            if (battle->units[unit].impetuous && !impetus.moved[unit])
                impetus.moved[unit] = impetus.paid[order->die] = true;
        }
    }
    return impetus;
}

int bow_die_owed(const BowBattle *battle, const BowImpetus *impetus, int unit)
{
    int owed = BOW_UNUSED;
    if (!battle->units[unit].impetuous || impetus->moved[unit])
        return owed;
    for (size_t die = 0; die < battle->roll_count; die++)
        if (!impetus->paid[die] && bow_serves(battle, die, unit) &&
            (owed == BOW_UNUSED || battle->roll[die] > battle->roll[owed]))
            owed = (int)die;
    return owed;
}

static const Error *forbids_restraint(const Play *play)
{
    const BowBattle *battle = play->state;
    BowMembers members = bow_members(play, battle->group);
    BowImpetus impetus = bow_impetus_of(play, play->details);
    for (size_t i = 0; i < members.count; i++)
        if (bow_die_owed(battle, &impetus, members.units[i]) != BOW_UNUSED)
            return forbid(play, "impetuous", "orders",
                          "%s is Impetuous, and a die can serve it. Give it an order to move.",
                          play->table->units[members.units[i]].name);
    return NULL;
}

const Error *bow_check_orders(const Play *play)
{
    const BowBattle *battle = play->state;
    const BowOrders *orders = play->details;
    const Error *error = bow_forbid_step(play, STEP_ORDERS);
    int *taken = ARENA_NEW(play->arena, int, battle->units_count);
    bool used[BOW_MOST_ORDER_DICE] = {0};
    for (size_t i = 0; !error && i < orders->orders_count; i++) {
        const BowOrder *order = &orders->orders[i];
        if ((size_t)order->die >= battle->roll_count)
            return forbid(play, "no_such_die", "orders", "The roll has no such die.");
        if (used[order->die])
            return forbid(play, "die_spent", "orders", "A die buys only one order.");
        used[order->die] = true;
        error = forbids_order(play, order, taken);
    }
    if (error)
        return error;
    const char *why = orders->hold ? bow_why_no_holding(play) : NULL;
    return why ? forbid(play, "cannot_hold", "hold", "%s", why) : forbids_restraint(play);
}

static void tell_order(Play *play, const BowOrder *order)
{
    static const char *const deeds[][2] = {
        [ORDER_ANY] = {NULL, "shared an order"},
        [ORDER_MOVE] = {"moved", "moved straight ahead together"},
        [ORDER_WHEEL] = {"wheeled", "wheeled together"},
        [ORDER_FIRE] = {"had the order to fire", "had the order to fire together"},
    };
    const char *deed = deeds[order->kind][order->units_count > 1];
    if (deed)
        tell(play, "%s %s.", unit_names(play, order->units, order->units_count), deed);
}

/* The moves that no die paid for, and the orders that the player did not spell out. */
static void tell_the_rest(Play *play, const int *unspecified)
{
    const BowBattle *battle = play->state;
    BowMembers members = bow_members(play, battle->group), mindless = {0};
    BowImpetus impetus = bow_impetus_of(play, play->details);
    for (size_t i = 0; i < members.count; i++) {
        int unit = members.units[i];
        const char *name = play->table->units[unit].name;
        if (unspecified[unit])
            tell(play, "%s took %d order%s.", name, unspecified[unit],
                 text_plural(unspecified[unit]));
        if (battle->units[unit].impetuous && !impetus.moved[unit])
            tell(play, "%s made an impetuous move, with no order.", name);
        if (battle->units[unit].mindless)
            mindless.units[mindless.count++] = unit;
    }
    if (mindless.count)
        tell(play, "%s made a mindless move.", unit_names(play, mindless.units, mindless.count));
}

void bow_apply_orders(Play *play)
{
    BowBattle *battle = play->state;
    const BowOrders *orders = play->details;
    int *unspecified = ARENA_NEW(play->arena, int, battle->units_count);
    BowMembers members = bow_members(play, battle->group);
    for (size_t i = 0; i < members.count; i++)
        battle->units[members.units[i]].shots = 0;
    for (size_t i = 0; i < orders->orders_count; i++) {
        const BowOrder *order = &orders->orders[i];
        tell_order(play, order);
        unspecified[order->units[0]] += order->kind == ORDER_ANY && order->units_count == 1;
        for (size_t each = 0; each < order->units_count; each++)
            battle->units[order->units[each]].shots += order->kind == ORDER_FIRE;
    }
    if (!orders->orders_count)
        tell(play, "%s was given no orders.", play->table->groups[battle->group].name);
    tell_the_rest(play, unspecified);
    if (orders->hold)
        tell(play, "%s held the initiative.", play->names[play->side]);
    bow_hand_to(play, orders->hold ? play->side : opponent_of(play->side), orders->hold);
}
