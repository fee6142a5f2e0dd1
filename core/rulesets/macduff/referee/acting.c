#include "core/rulesets/macduff/referee/acting.h"

const Error *mac_forbid_phase(const Play *play, MacPhase phase)
{
    const MacState *state = mac_state(play);
    if (state->phase == phase)
        return NULL;
    if (state->phase == MAC_ORDERING)
        return forbid(play, "orders_first", NULL, "Both sides must give their first orders.");
    if (state->phase == MAC_DRAWING)
        return forbid(play, "draw_first", NULL, "Draw a card first.");
    if (state->phase == MAC_CHOOSING)
        return forbid(play, "activate_first", NULL, "%s must activate a formation first.",
                      play->names[state->side]);
    return forbid(play, "finish_first", NULL, "%s must finish acting first.",
                  play->table->groups[state->active].name);
}

static const Error *forbid_idle(const Play *play, const char *field, int unit)
{
    const Error *error = mac_forbid_phase(play, MAC_ACTING);
    if (!error)
        error = forbid_unit(play, field, unit, play->side);
    if (!error && mac_troops(play, unit)->deeds.reacted)
        return forbid(play, "has_reacted", field, "%s reacted, and can do no more this turn.",
                      mac_name(play, unit));
    return error;
}

const Error *mac_forbid_acting(const Play *play, const char *field, int unit)
{
    const Error *error = forbid_idle(play, field, unit);
    int active = mac_state(play)->active;
    if (!error && play->table->units[unit].group != active)
        return forbid(play, "not_active", field, "%s is acting, and %s is not part of it.",
                      play->table->groups[active].name, mac_name(play, unit));
    return error;
}

const Error *mac_forbid_engaged(const Play *play, const char *field, int unit)
{
    return mac_is_engaged(play, unit)
               ? forbid(play, "engaged", field, "%s is in a melee.", mac_name(play, unit))
               : NULL;
}

const Error *mac_forbid_reacting(const Play *play, const char *field, int unit)
{
    const Error *error = forbid_idle(play, field, unit);
    if (error)
        return error;
    const MacState *state = mac_state(play);
    const MacTroops *troops = mac_troops(play, unit);
    const char *spent = troops->deeds.fired                    ? "fired"
                        : troops->deeds.fought                 ? "fought"
                        : troops->deeds.moved == MAC_MOVED_FAR ? "gone over half a move"
                                                               : NULL;
    if (spent)
        return forbid(play, "cannot_react", field, "%s has %s this turn, so it cannot react.",
                      mac_name(play, unit), spent);
    if (mac_is_locked(play, unit))
        return mac_forbid_engaged(play, field, unit);
    if (troops->provoker == NOBODY && !(state->stirred && play->side != state->side))
        return forbid(play, "unprovoked", field,
                      "Nobody has shot at %s, charged it or moved across its front.",
                      mac_name(play, unit));
    return NULL;
}

const Error *mac_forbid_attacker(const Play *play, int unit, bool reacting)
{
    if (reacting)
        return mac_forbid_reacting(play, "unit", unit);
    const Error *error = mac_forbid_acting(play, "unit", unit);
    return error ? error : mac_forbid_engaged(play, "unit", unit);
}

static bool is_target(const Play *play, int unit, int target, bool reacting)
{
    const TableUnit *enemy = &play->table->units[target];
    return enemy->side != play->side && enemy->fate == UNIT_FIGHTING &&
           (!reacting || enemy->group == mac_state(play)->active ||
            target == mac_troops(play, unit)->provoker);
}

const Error *mac_forbid_target(const Play *play, int unit, int target, bool reacting)
{
    const Error *error = forbid_unit(play, "target", target, opponent_of(play->side));
    if (error || is_target(play, unit, target, reacting))
        return error;
    return forbid(play, "wrong_target", "target", "%s has done nothing for %s to react to.",
                  mac_name(play, target), mac_name(play, unit));
}

int mac_likely_target(const Play *play, int unit, bool reacting)
{
    const MacTroops *troops = mac_troops(play, unit);
    int known = troops->provoker == NOBODY ? troops->last_aim.target : troops->provoker;
    if (known != NOBODY && is_target(play, unit, known, reacting))
        return known;
    for (int target = 0; (size_t)target < play->table->units_count; target++)
        if (is_target(play, unit, target, reacting))
            return target;
    return NOBODY;
}

void mac_ask_target(const Play *play, Offers *offers, int unit, bool reacting)
{
    Question *question = ask(offers, ASK_ONE, "target", "Target");
    for (int target = 0; (size_t)target < play->table->units_count; target++)
        if (is_target(play, unit, target, reacting))
            choice_unit(offers, play->table, target);
    const MacTroops *troops = mac_troops(play, unit);
    int likely = mac_likely_target(play, unit, reacting);
    question->open = question->choices != question->last_choice && likely != troops->provoker &&
                     likely != troops->last_aim.target;
}

void mac_offer_for(const Play *play, Offers *offers, int unit, bool reacting)
{
    Offer *newest = offers->last;
    newest->unit = unit;
    if (!reacting || mac_troops(play, unit)->provoker != NOBODY)
        return;
    newest->prominence = OFFER_OTHER;
    newest->hint = text_format(play->arena, "Only if an enemy crossed its front within %s.",
                               mac_distance_words(play, MAC_REACTION_YARDS));
}

/* A melee that nobody lost is fought again once a turn, when the first of the two is activated. */
static void renew_melees(Play *play, int group)
{
    const TableUnit *units = play->table->units;
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++) {
        MacTroops *troops = mac_troops(play, unit);
        if (troops->contact == MAC_LOCKED && !troops->deeds.fought &&
            (units[unit].group == group || units[troops->foe].group == group))
            troops->contact = MAC_RENEWING;
    }
}

void mac_begin_activation(Play *play, int group)
{
    MacState *state = mac_state(play);
    state->phase = MAC_ACTING;
    state->side = play->table->groups[group].side;
    state->active = group;
    state->brigades[group].acted = true;
    renew_melees(play, group);
}

void mac_end_activation(Play *play)
{
    MacState *state = mac_state(play);
    state->phase = MAC_DRAWING;
    state->side = state->active = NOBODY;
    state->stirred = false;
    for (int unit = 0; (size_t)unit < state->troops_count; unit++) {
        state->troops[unit].provoker = NOBODY;
        if (mac_melee_is_due(play, unit)) /* the players have overruled M5 */
            state->troops[unit].contact = MAC_LOCKED;
    }
}
