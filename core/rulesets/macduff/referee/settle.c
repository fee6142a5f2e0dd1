/* What follows from each play. All of it is public, so nothing here reads an order. */
#include "core/rulesets/macduff/referee/plays.h"

#include <ctype.h>

static void tell_of_turn(Play *play)
{
    int turn = play->table->turn;
    tell_notable(play, "Turn %d began, at %s.", turn, mac_time_of(play, turn));
}

static int deck_size(const Play *play)
{
    return mac_cards_left(play, MAC_RED) + mac_cards_left(play, MAC_BLACK);
}

static void begin_next_turn(Play *play)
{
    MacState *state = mac_state(play);
    play->table->turn++;
    for (size_t i = 0; i < state->brigades_count; i++)
        state->brigades[i].acted = false;
    for (size_t i = 0; i < state->troops_count; i++)
        state->troops[i].deeds = (MacDeeds){0};
    tell_of_turn(play);
}

/* A deck of one colour needs no drawing. */
static void prepare_deck(Play *play)
{
    MacState *state = mac_state(play);
    if (!deck_size(play) && play->table->turn == MOST_TURNS) {
        play->table->decided = true;
        return;
    }
    if (!deck_size(play))
        begin_next_turn(play);
    for (int side = MAC_RED; side <= MAC_BLACK; side++) {
        if (mac_cards_left(play, opponent_of(side)))
            continue;
        state->phase = MAC_CHOOSING;
        state->side = side;
        tell(play, "The deck held only %s's cards.", play->names[side]);
    }
}

static void move_on(Play *play)
{
    MacState *state = mac_state(play);
    if (state->phase == MAC_ORDERING && mac_has_ordered(play, 0) && mac_has_ordered(play, 1)) {
        state->phase = MAC_DRAWING;
        tell_of_turn(play);
    }
    if ((state->phase == MAC_CHOOSING && !mac_cards_left(play, state->side)) ||
        (state->phase == MAC_ACTING && !mac_group_stands(play, state->active)))
        mac_end_activation(play);
    if (state->phase == MAC_DRAWING)
        prepare_deck(play);
}

static const char *unit_condition(const Play *play, int unit)
{
    if (!mac_is_fighting(play, unit))
        return NULL;
    const MacDeeds *deeds = &mac_troops(play, unit)->deeds;
    const char *const marks[] = {
        mac_is_shaken(play, unit) ? "shaken" : NULL,
        mac_is_engaged(play, unit) ? "in melee"
        : deeds->fought            ? "fought"
                                   : NULL,
        deeds->reacted                   ? "reacted"
        : deeds->rallied                 ? "rallied"
        : deeds->moved == MAC_MOVED_FAR  ? "moved"
        : deeds->moved == MAC_MOVED_HALF ? "moved half"
                                         : NULL,
        deeds->fired && !deeds->reacted ? "fired" : NULL,
    };
    const char *words = NULL;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (marks[i])
            words = words ? text_format(play->arena, "%s, %s", words, marks[i])
                          : text_capitalised(play->arena, marks[i]);
    return words;
}

static const char *group_condition(const Play *play, int group)
{
    const MacState *state = mac_state(play);
    if (!mac_group_stands(play, group))
        return "Out of the battle";
    return group == state->active ? "Acting" : state->brigades[group].acted ? "Has acted" : NULL;
}

void mac_settle(Play *play)
{
    Tabletop *table = play->table;
    for (int unit = 0; (size_t)unit < table->units_count; unit++)
        if (!mac_is_fighting(play, unit))
            mac_disengage(play, unit);

    bool stands[] = {side_strength(table, 0) > 0, side_strength(table, 1) > 0};
    bool was_decided = table->decided;
    tabletop_decide(table, !stands[0], !stands[1]);
    for (int side = 0; side < 2; side++)
        if (!stands[side] && !was_decided)
            tell_notable(play, "%s had no unit left in the battle.", play->names[side]);
    if (!table->decided)
        move_on(play);

    for (int unit = 0; (size_t)unit < table->units_count; unit++)
        table->units[unit].condition = unit_condition(play, unit);
    for (int group = 0; (size_t)group < table->groups_count; group++)
        table->groups[group].condition = group_condition(play, group);
}
