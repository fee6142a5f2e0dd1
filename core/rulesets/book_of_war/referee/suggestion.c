#include "core/rulesets/book_of_war/referee/suggestion.h"

#include "core/rulesets/book_of_war/referee/ordering.h"
#include "core/rulesets/book_of_war/referee/sequence.h"

/* Gives the die to the unit as its impetuous move, in place of whatever it bought. */
static void divert(BowOrders *orders, int die, int *unit)
{
    size_t i = 0;
    while (i < orders->orders_count && orders->orders[i].die != die)
        i++;
    orders->orders_count += i == orders->orders_count;
    orders->orders[i] = (BowOrder){die, unit, 1, ORDER_MOVE};
}

/* The most orders that the roll can buy. Diverting a die to a unit that has none loses no order. */
static BowOrders suggestion(const Play *play, BowMembers *members)
{
    const BowBattle *battle = play->state;
    int will[BOW_MOST_ACTING], member_of_die[BOW_MOST_ORDER_DICE];
    for (size_t i = 0; i < members->count; i++)
        will[i] = battle->units[members->units[i]].modified_will;
    bow_assign_dice(play->arena, &(BowPool){will, members->count, battle->roll_count}, battle->roll,
                    member_of_die);

    BowOrders orders = {ARENA_NEW(play->arena, BowOrder, battle->roll_count)};
    bool ordered[BOW_MOST_ACTING] = {0};
    for (size_t die = 0; die < battle->roll_count; die++) {
        int member = member_of_die[die];
        if (member == BOW_UNUSED)
            continue;
        bool surges = battle->units[members->units[member]].impetuous && !ordered[member];
        orders.orders[orders.orders_count++] =
            (BowOrder){(int)die, &members->units[member], 1, surges ? ORDER_MOVE : ORDER_ANY};
        ordered[member] = true;
    }
    for (size_t i = 0; i < members->count; i++) {
        BowImpetus impetus = bow_impetus_of(play, &orders);
        int die = bow_die_owed(battle, &impetus, members->units[i]);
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
        if (bow_serves(battle, die, unit))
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
static const char *choices_json(const Play *play, const BowMembers *members, const BowOrders *best)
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

/* "2 for Spears, 1 for Bows". */
static const char *summary(const Play *play, const BowMembers *members, const BowOrders *best)
{
    Buffer words = {.arena = play->arena};
    for (size_t i = 0; i < members->count; i++) {
        int count = 0;
        for (size_t each = 0; each < best->orders_count; each++)
            count += best->orders[each].units[0] == members->units[i];
        if (count)
            buffer_add_text(&words,
                            text_format(play->arena, "%s%d for %s", words.length ? ", " : "", count,
                                        play->table->units[members->units[i]].name));
    }
    return words.length ? buffer_text(&words) : NULL;
}

void bow_offer_orders(const Play *play, Offers *offers)
{
    static const char *const holding_costs = "Activate another group next, at −1 Will.";
    if (!bow_awaits(play, STEP_ORDERS))
        return;
    BowMembers members = bow_members(play, ((const BowBattle *)play->state)->group);
    BowOrders best = suggestion(play, &members);
    bool blunder = !best.orders_count, can_hold = !bow_why_no_holding(play);
    offer(play, offers, "orders", &best,
          blunder ? "End the activation" : "Accept the suggested orders")
        ->hint = summary(play, &members, &best);
    if (!blunder) {
        offer(play, offers, "orders", &best, "Give your own orders")->hint =
            "Tap a die, then a unit. It can move, wheel or fire, alone or in a group.";
        Question *dice = ask(offers, ASK_WIDGET, "orders", "Orders");
        dice->widget = "orders";
        dice->data = choices_json(play, &members, &best);
        if (can_hold)
            ask(offers, ASK_YES_NO, "hold", "Hold the initiative")->hint = holding_costs;
    }
    best.hold = true;
    if (can_hold)
        offer(play, offers, "orders", &best,
              blunder ? "Hold the initiative" : "Accept, and hold the initiative")
            ->hint = holding_costs;
}
