/* M4 to M6. Each of these events says the same in public, whatever the orders in it. */
#include "core/rulesets/macduff/referee/plays.h"

typedef struct {
    MacOrder *orders;
    size_t orders_count;
} FirstOrders;

static const Field first_fields[] = {
    {LIST_FIELD(FirstOrders, orders, MacOrder, &mac_order_spec), .max_items = MOST_TABLE_UNITS,
     .about = "A formation that is left out awaits orders."},
};
const Spec mac_first_orders_spec = {SPEC_OF(FirstOrders, "MacDuffOrdersDetails", first_fields)};

static bool commands(const Play *play, int group)
{
    return play->table->groups[group].side == play->side && mac_group_stands(play, group);
}

const Error *mac_check_first_orders(const Play *play)
{
    if (mac_has_ordered(play, play->side))
        return forbid(play, "orders_given", NULL,
                      "An order can now be changed only when its formation is activated.");
    const FirstOrders *first = play->details;
    bool *named = ARENA_NEW(play->arena, bool, play->table->groups_count);
    for (size_t i = 0; i < first->orders_count; i++) {
        const MacOrder *order = &first->orders[i];
        const char *path = text_format(play->arena, "orders/%zu/", i);
        const Error *error = mac_forbid_order(play, path, order);
        if (error)
            return error;
        if (named[order->group])
            return forbid(play, "named_twice", text_format(play->arena, "%sgroup", path),
                          "Give %s only one order.", play->table->groups[order->group].name);
        named[order->group] = true;
    }
    return NULL;
}

void mac_apply_first_orders(Play *play)
{
    MacState *state = mac_state(play);
    const FirstOrders *first = play->details;
    for (size_t i = 0; i < first->orders_count; i++)
        if (first->orders[i].steps_count)
            state->brigades[first->orders[i].group].order = first->orders[i];
    state->ordered |= 1 << play->side;
    tell_notable(play, "%s gave the first orders.", play->names[play->side]);
    for (int group = 0; (size_t)group < state->brigades_count; group++)
        if (commands(play, group))
            tell_secret(play, "%s was to %s.", play->table->groups[group].name,
                        mac_order_words(play, &state->brigades[group].order));
}

void mac_offer_first_orders(const Play *play, Offers *offers)
{
    const MacState *state = mac_state(play);
    if (mac_has_ordered(play, play->side))
        return;
    FirstOrders first = {ARENA_NEW(play->arena, MacOrder, state->brigades_count)};
    for (int group = 0; (size_t)group < state->brigades_count; group++)
        if (commands(play, group))
            first.orders[first.orders_count++] = state->brigades[group].order;
    offer(play, offers, "orders", &first, "Give first orders")->hint =
        "They stay secret until the battle ends.";
    for (size_t i = 0; i < first.orders_count; i++)
        mac_ask_steps(offers, text_format(play->arena, "orders/%zu/steps", i),
                      play->table->groups[first.orders[i].group].name);
}

void mac_give_order(Play *play, const MacOrder *order)
{
    MacOrder *standing = &mac_state(play)->brigades[order->group].order;
    bool changed = order->steps_count && !mac_same_order(order, standing);
    if (changed)
        *standing = *order;
    tell_secret(play, changed ? "Its new order was to %s." : "It kept its order, to %s.",
                mac_order_words(play, standing));
}

const Error *mac_check_activate(const Play *play)
{
    const MacState *state = mac_state(play);
    const MacOrder *order = play->details;
    const Error *error = mac_forbid_phase(play, MAC_CHOOSING);
    if (error)
        return error;
    if (play->side != state->side)
        return forbid(play, "not_your_card", NULL, "The card is %s's.", play->names[state->side]);
    error = mac_forbid_order(play, "", order);
    if (!error && state->brigades[order->group].acted)
        return forbid(play, "has_acted", "group", "%s has acted this turn.",
                      play->table->groups[order->group].name);
    return error;
}

void mac_apply_activate(Play *play)
{
    const MacOrder *order = play->details;
    tell(play, "%s activated %s.", play->names[play->side], play->table->groups[order->group].name);
    mac_give_order(play, order);
    mac_begin_activation(play, order->group);
}

/* No label or hint has the order in it, since an opponent can see a phone across the table. */
void mac_offer_activations(const Play *play, Offers *offers)
{
    const MacState *state = mac_state(play);
    for (int group = 0; play->side == state->side && (size_t)group < state->brigades_count;
         group++) {
        if (!commands(play, group) || state->brigades[group].acted)
            continue;
        offer(play, offers, "activate", &state->brigades[group].order, "Activate %s",
              play->table->groups[group].name);
        mac_ask_steps(offers, "steps", "Its order")->hint =
            "Keep it or change it. Your opponent cannot tell which you did.";
    }
}

const Error *mac_check_finish(const Play *play)
{
    const MacState *state = mac_state(play);
    const Error *error = mac_forbid_phase(play, MAC_ACTING);
    if (error)
        return error;
    if (play->side != state->side)
        return forbid(play, "not_your_card", NULL, "It is for %s to say when %s has finished.",
                      play->names[state->side], play->table->groups[state->active].name);
    int attacker = mac_next_melee(play);
    if (attacker != NOBODY)
        return forbid(play, "melee_unfought", NULL, "Enter the melee of %s and %s first.",
                      mac_name(play, attacker), mac_name(play, state->troops[attacker].foe));
    return NULL;
}

void mac_apply_finish(Play *play)
{
    tell(play, "%s finished acting.", play->table->groups[mac_state(play)->active].name);
    mac_end_activation(play);
}

void mac_offer_finish(const Play *play, Offers *offers)
{
    if (!mac_check_finish(play))
        offer(play, offers, "finish", NULL, "Finish with %s",
              play->table->groups[mac_state(play)->active].name);
}
