/* What each side is told. Orders are read only for the memos of their own side. */
#include "core/base/numbers.h"
#include "core/rulesets/macduff/referee/plays.h"

#include <ctype.h>

/* How far ahead a page offers to time a step: twelve hours. */
enum { TURNS_AHEAD = 48 };

static void prompt_for_orders(const Play *play, Briefing *briefing)
{
    briefing->awaited = play->side != NOBODY && !mac_has_ordered(play, play->side);
    if (briefing->awaited)
        briefing->prompt = "Give each formation its first order.";
    else if (!mac_state(play)->ordered)
        briefing->prompt = "Both sides are writing their first orders.";
    else
        briefing->prompt = text_format(play->arena, "%s is writing the first orders.",
                                       play->names[mac_has_ordered(play, 0) ? 1 : 0]);
}

/* The first of the side's units that is under attack and may react, or NOBODY. */
static int first_to_react(const Play *play, int side)
{
    Play theirs = *play;
    theirs.side = side;
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (mac_troops(play, unit)->provoker != NOBODY && !mac_forbid_reacting(&theirs, NULL, unit))
            return unit;
    return NOBODY;
}

static const char *acting_prompt(const Play *play)
{
    Arena *arena = play->arena;
    const MacState *state = mac_state(play);
    const char *formation = play->table->groups[state->active].name;
    const char *prompt =
        play->side != state->side
            ? text_format(arena, "%s is acting with %s.", play->names[state->side], formation)
        : mac_next_melee(play) != NOBODY
            ? "Fight the melee, and enter its outcome."
            : text_format(arena, "Move and fight with %s, then finish.", formation);
    int reactor = first_to_react(play, opponent_of(state->side));
    if (reactor == NOBODY)
        return prompt;
    return text_format(arena, "%s %s may react%s.", prompt, mac_name(play, reactor),
                       play->side == state->side ? " first"
                                                 : ", but can then do no more this turn");
}

static void prompt(const Play *play, Briefing *briefing)
{
    const MacState *state = mac_state(play);
    bool playing = play->side != NOBODY;
    briefing->awaited = playing && (state->phase == MAC_DRAWING || play->side == state->side);
    if (state->phase == MAC_ORDERING)
        prompt_for_orders(play, briefing);
    else if (state->phase == MAC_DRAWING)
        briefing->prompt =
            playing ? "Either of you: draw the next card." : "A card is to be drawn.";
    else if (state->phase == MAC_ACTING)
        briefing->prompt = acting_prompt(play);
    else if (briefing->awaited)
        briefing->prompt = "Your card. Activate a formation.";
    else
        briefing->prompt =
            text_format(play->arena, "%s is choosing a formation.", play->names[state->side]);
}

/* M6. A reminder stands from the start of the step's turn until the formation has finished. */
static void brief_on_order(const Play *play, Briefing *briefing, int group)
{
    const MacState *state = mac_state(play);
    const MacOrder *order = &state->brigades[group].order;
    bool to_act = mac_has_card(play, group) || group == state->active;
    for (size_t i = 0; to_act && i < order->steps_count; i++)
        if (mac_step_is_due(play, &order->steps[i]))
            brief(play, briefing, group, true, "Due now: %s is to %s.",
                  play->table->groups[group].name, mac_step_words(play, &order->steps[i]));
    const char *words = mac_order_words(play, order);
    brief(play, briefing, group, false, "%s.", text_capitalised(play->arena, words));
}

static const char *particulars(const Play *play)
{
    const MacState *state = mac_state(play);
    JsonWriter json = jw_start(play->arena);
    jw_object(&json, NULL);
    jw_array(&json, "cards");
    bool in_hand = state->phase == MAC_DRAWING || state->phase == MAC_CHOOSING;
    for (int side = MAC_RED; in_hand && side <= MAC_BLACK; side++) {
        bool turned_up = state->side == side;
        jw_object(&json, NULL);
        jw_text(&json, "colour", mac_colour_names[side]);
        jw_number(&json, "left", mac_cards_left(play, side) - turned_up);
        jw_bool(&json, "up", turned_up);
        jw_end_object(&json);
    }
    jw_end_array(&json);
    jw_array(&json, "times"); /* of this turn and those after it */
    int turn = play->table->turn, last = min(turn + TURNS_AHEAD, MOST_TURNS);
    for (; play->side != NOBODY && turn <= last; turn++)
        jw_text(&json, NULL, mac_time_of(play, turn));
    jw_end_array(&json);
    jw_end_object(&json);
    return jw_finish(&json);
}

void mac_view(const Play *play, Briefing *briefing)
{
    briefing->phase = mac_time_of(play, play->table->turn);
    briefing->particulars = particulars(play);
    prompt(play, briefing);
    if (play->side == NOBODY || !mac_has_ordered(play, play->side))
        return;
    for (int group = 0; (size_t)group < play->table->groups_count; group++)
        if (play->table->groups[group].side == play->side && mac_group_stands(play, group))
            brief_on_order(play, briefing, group);
}
