#include "core/rulesets/book_of_war/referee/ordering.h"

#include "core/rulesets/book_of_war/referee/sequence.h"

enum { MOST_ORDER_DICE = BOW_MOST_ACTING + 1 };

typedef enum { ORDER_ANY, ORDER_MOVE, ORDER_WHEEL, ORDER_FIRE } OrderKind;

typedef struct {
    int die;
    int *units;
    size_t units_count;
    OrderKind kind;
    bool touching;
} Order;

typedef struct {
    Order *orders;
    size_t orders_count;
    bool hold;
} Orders;

static const char *const kind_names[] = {"any", "move", "wheel", "fire", NULL};

static const Field order_fields[] = {
    {INT_FIELD(Order, die), .required = true, .max = MOST_ORDER_DICE - 1,
     .about = "Its place in the roll, from 0."},
    {INTS_FIELD(Order, units), .required = true, .max = MOST_TABLE_UNITS, .min_items = 1,
     .max_items = BOW_MOST_ACTING, .about = "More than one make it a group order."},
    {CHOICE_FIELD(Order, kind, kind_names)},
    {BOOL_FIELD(Order, touching), .about = "The units are, as a group wheel needs."},
};
static const Spec order_spec = {SPEC_OF(Order, "BookOfWarOrder", order_fields)};

static const Field orders_fields[] = {
    {LIST_FIELD(Orders, orders, Order, &order_spec), .max_items = MOST_ORDER_DICE},
    {BOOL_FIELD(Orders, hold), .about = "Holds the initiative for another activation."},
};
const Spec bow_orders_spec = {SPEC_OF(Orders, "BookOfWarOrdersDetails", orders_fields)};

static bool serves(const BowBattle *battle, size_t die, int unit)
{
    return battle->roll[die] <= battle->units[unit].modified_will;
}

/* Adds the order to what each of its units has `taken`. */
static const Error *forbids_order(const Play *play, const Order *order, int *taken)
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
        if (!serves(battle, (size_t)order->die, unit))
            return forbid(play, "die_too_high", "orders", "A %d cannot order %s, whose Will is %d.",
                          battle->roll[order->die], name, battle->units[unit].modified_will);
        if (++taken[unit] > BOW_MOST_ORDERS)
            return forbid(play, "too_many_orders", "orders", "%s can take only %d orders.", name,
                          BOW_MOST_ORDERS);
        if (!bow_type_joins(&type, battle->units[unit].type))
            return forbid(
                play, "mixed_types", "orders",
                "%s cannot share an order. Only skirmishers can join units of another type.",
                bow_unit_names(play, order->units, i + 1));
    }
    if (order->kind == ORDER_WHEEL && order->units_count > 1 && !order->touching)
        return forbid(play, "not_touching", "orders", "%s can wheel together only if they touch.",
                      bow_unit_names(play, order->units, order->units_count));
    return NULL;
}

/* B16. Who has been ordered to make their impetuous move, and the dice that paid for it. */
typedef struct {
    bool *moved;
    bool paid[MOST_ORDER_DICE];
} Impetus;

static Impetus impetus_of(const Play *play, const Orders *orders)
{
    const BowBattle *battle = play->state;
    Impetus impetus = {ARENA_NEW(play->arena, bool, battle->units_count)};
    for (size_t i = 0; i < orders->orders_count; i++) {
        const Order *order = &orders->orders[i];
        for (size_t each = 0; order->kind == ORDER_MOVE && each < order->units_count; each++) {
            int unit = order->units[each];
            if (battle->units[unit].impetuous && !impetus.moved[unit])
                impetus.moved[unit] = impetus.paid[order->die] = true;
        }
    }
    return impetus;
}

/* The highest die that the unit's impetuous move has a claim on, or BOW_UNUSED. */
static int die_owed(const BowBattle *battle, const Impetus *impetus, int unit)
{
    int owed = BOW_UNUSED;
    if (!battle->units[unit].impetuous || impetus->moved[unit])
        return owed;
    for (size_t die = 0; die < battle->roll_count; die++)
        if (!impetus->paid[die] && serves(battle, die, unit) &&
            (owed == BOW_UNUSED || battle->roll[die] > battle->roll[owed]))
            owed = (int)die;
    return owed;
}

static const Error *forbids_restraint(const Play *play)
{
    const BowBattle *battle = play->state;
    BowMembers members = bow_members(play, battle->group);
    Impetus impetus = impetus_of(play, play->details);
    for (size_t i = 0; i < members.count; i++)
        if (die_owed(battle, &impetus, members.units[i]) != BOW_UNUSED)
            return forbid(play, "impetuous", "orders",
                          "%s is Impetuous, and a die can serve it. Give it an order to move.",
                          play->table->units[members.units[i]].name);
    return NULL;
}

const Error *bow_check_orders(const Play *play)
{
    const BowBattle *battle = play->state;
    const Orders *orders = play->details;
    const Error *error = bow_forbid_step(play, STEP_ORDERS);
    int *taken = ARENA_NEW(play->arena, int, battle->units_count);
    bool used[MOST_ORDER_DICE] = {0};
    for (size_t i = 0; !error && i < orders->orders_count; i++) {
        const Order *order = &orders->orders[i];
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

static void tell_order(Play *play, const Order *order)
{
    static const char *const deeds[][2] = {
        [ORDER_ANY] = {NULL, "shared an order"},
        [ORDER_MOVE] = {"moved", "moved straight ahead together"},
        [ORDER_WHEEL] = {"wheeled", "wheeled together"},
        [ORDER_FIRE] = {"had the order to fire", "had the order to fire together"},
    };
    const char *deed = deeds[order->kind][order->units_count > 1];
    if (deed)
        tell(play, "%s %s.", bow_unit_names(play, order->units, order->units_count), deed);
}

/* The moves that no die paid for, and the orders that the player did not spell out. */
static void tell_the_rest(Play *play, const int *unspecified)
{
    const BowBattle *battle = play->state;
    BowMembers members = bow_members(play, battle->group), mindless = {0};
    Impetus impetus = impetus_of(play, play->details);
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
        tell(play, "%s made a mindless move.",
             bow_unit_names(play, mindless.units, mindless.count));
}

void bow_apply_orders(Play *play)
{
    BowBattle *battle = play->state;
    const Orders *orders = play->details;
    int *unspecified = ARENA_NEW(play->arena, int, battle->units_count);
    BowMembers members = bow_members(play, battle->group);
    for (size_t i = 0; i < members.count; i++)
        battle->units[members.units[i]].shots = 0;
    for (size_t i = 0; i < orders->orders_count; i++) {
        const Order *order = &orders->orders[i];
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

/* Gives the die to the unit as its impetuous move, in place of whatever it bought. */
static void divert(Orders *orders, int die, int *unit)
{
    size_t i = 0;
    while (i < orders->orders_count && orders->orders[i].die != die)
        i++;
    orders->orders_count += i == orders->orders_count;
    orders->orders[i] = (Order){die, unit, 1, ORDER_MOVE};
}

/* The most orders that the roll can buy. Diverting a die to a unit that has none loses no order. */
static Orders suggestion(const Play *play, BowMembers *members)
{
    const BowBattle *battle = play->state;
    int will[BOW_MOST_ACTING], member_of_die[MOST_ORDER_DICE];
    for (size_t i = 0; i < members->count; i++)
        will[i] = battle->units[members->units[i]].modified_will;
    bow_assign_dice(play->arena, &(BowPool){will, members->count, battle->roll_count}, battle->roll,
                    member_of_die);

    Orders orders = {ARENA_NEW(play->arena, Order, battle->roll_count)};
    bool ordered[BOW_MOST_ACTING] = {0};
    for (size_t die = 0; die < battle->roll_count; die++) {
        int member = member_of_die[die];
        if (member == BOW_UNUSED)
            continue;
        bool surges = battle->units[members->units[member]].impetuous && !ordered[member];
        orders.orders[orders.orders_count++] =
            (Order){(int)die, &members->units[member], 1, surges ? ORDER_MOVE : ORDER_ANY};
        ordered[member] = true;
    }
    for (size_t i = 0; i < members->count; i++) {
        Impetus impetus = impetus_of(play, &orders);
        int die = die_owed(battle, &impetus, members->units[i]);
        if (die != BOW_UNUSED)
            divert(&orders, die, &members->units[i]);
    }
    return orders;
}

static void write_member(const Play *play, JsonWriter *json, const BowMembers *members, int unit)
{
    const BowBattle *battle = play->state;
    const BowTroops *troops = &battle->units[unit];
    jw_object(json, NULL);
    jw_number(json, "unit", unit);
    jw_number(json, "will", troops->modified_will);
    jw_text(json, "duty",
            troops->impetuous  ? "Impetuous: must move forward"
            : troops->mindless ? "Mindless: also moves for free"
                               : NULL);
    jw_array(json, "dice");
    for (size_t die = 0; die < battle->roll_count; die++)
        if (serves(battle, die, unit))
            jw_number(json, NULL, (double)die);
    jw_end_array(json);
    jw_array(json, "joins");
    for (size_t i = 0; i < members->count; i++) {
        const char *type = NULL;
        if (bow_type_joins(&type, troops->type) &&
            bow_type_joins(&type, battle->units[members->units[i]].type))
            jw_number(json, NULL, members->units[i]);
    }
    jw_end_array(json);
    jw_end_object(json);
}

/* For the widget: which dice serve each unit, and whom it can share an order with. */
static const char *choices_json(const Play *play, const BowMembers *members, const Orders *best)
{
    const BowBattle *battle = play->state;
    JsonWriter json = jw_start(play->arena);
    jw_object(&json, NULL);
    jw_array(&json, "roll");
    for (size_t die = 0; die < battle->roll_count; die++)
        jw_number(&json, NULL, battle->roll[die]);
    jw_end_array(&json);
    jw_array(&json, "units");
    for (size_t i = 0; i < members->count; i++)
        write_member(play, &json, members, members->units[i]);
    jw_end_array(&json);
    jw_number(&json, "most_orders", BOW_MOST_ORDERS);
    jw_raw(&json, "suggested", spec_encode(play->arena, &bow_orders_spec, best));
    jw_end_object(&json);
    return jw_finish(&json);
}

void bow_offer_orders(const Play *play, Offers *offers)
{
    if (!bow_awaits(play, STEP_ORDERS))
        return;
    BowMembers members = bow_members(play, ((const BowBattle *)play->state)->group);
    Orders best = suggestion(play, &members);
    offer(play, offers, "orders", &best,
          best.orders_count ? "Give these orders" : "End the activation");
    Question *dice = ask(offers, ASK_WIDGET, "orders", "Orders");
    dice->widget = "orders";
    dice->data = choices_json(play, &members, &best);
    if (!bow_why_no_holding(play))
        ask(offers, ASK_YES_NO, "hold", "Hold the initiative")->hint =
            "Activate another group next, at −1 Will.";
}
