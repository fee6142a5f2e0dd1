#include "core/rulesets/macduff/referee/referee.h"

#include "core/rulesets/macduff/list.h"
#include "core/rulesets/macduff/referee/plays.h"
#include "core/rulesets/macduff/shooting.h"

/* Each unit that may shoot is offered every target, so the offers grow as the square of this. */
enum { MOST_UNITS = 200 };

static void ask_scenario(const Play *play, Offers *offers)
{
    ask_count(offers, "scenario/hour", "Hour", 0, 23)->section = "The battle begins at";
    ask(offers, ASK_ONE, "scenario/minute", "Minutes")->section = "The battle begins at";
    for (int minute = 0; minute < 60; minute += 15)
        choice_number(offers, minute, text_format(play->arena, "%02d", minute));
}

static const Error *tell_scenario(Play *play, const void *agreed)
{
    const MacScenario *scenario = agreed;
    tell(play, "The clock was set to %02d:%02d.", scenario->hour, scenario->minute);
    return NULL;
}

static const Error *enlist(Play *play, int unit, const MacUnit *listed)
{
    const TableUnit *laid = &play->table->units[unit];
    bool battery = mac_is_battery(listed->arm);
    if (!laid->counted_in)
        return forbid(play, "no_strength", NULL, "%s has no %s. Give it some in its list.",
                      laid->name, battery ? "guns" : "figures");
    bool small_arms =
        listed->arm == MAC_INFANTRY && listed->weapon_given && mac_is_small_arm(listed->weapon);
    MacFirer at_most = {battery ? MAC_CANISTER : MAC_MUSKET, laid->began, laid->began};
    if ((battery || small_arms) && mac_dice(&at_most) > MAC_MOST_DICE)
        return forbid(play, "too_many_dice", NULL,
                      "%s would shoot with over %d dice. Split it up in its list.", laid->name,
                      MAC_MOST_DICE);
    *mac_troops(play, unit) = (MacTroops){
        .arm = listed->arm,
        .shoots = battery || small_arms,
        .weapon = battery ? MAC_SHOT : listed->weapon,
        .provoker = NOBODY,
        .foe = NOBODY,
        .last_aim.target = NOBODY,
    };
    return NULL;
}

static const Error *enlist_army(Play *play, const Fielded *fielded)
{
    const MacList *list = fielded->list;
    const Error *error = NULL;
    int unit = fielded->first_unit;
    for (size_t i = 0; i < list->formations_count; i++)
        for (size_t j = 0; !error && j < list->formations[i].units_count; j++)
            error = enlist(play, unit++, &list->formations[i].units[j]);
    return error;
}

static const Error *setup(Play *play, const Setup *setup)
{
    const Tabletop *table = play->table;
    if (table->units_count > MOST_UNITS)
        return forbid(play, "too_many_units", NULL,
                      "The referee takes %d units in all. Keep a simple log for this battle.",
                      MOST_UNITS);
    MacState *state = play->state = ARENA_NEW(play->arena, MacState, 1);
    *state = (MacState){
        .scenario = *(const MacScenario *)setup->scenario,
        .side = NOBODY,
        .active = NOBODY,
        .brigades = ARENA_NEW(play->arena, MacBrigade, table->groups_count),
        .brigades_count = table->groups_count,
        .troops = ARENA_NEW(play->arena, MacTroops, table->units_count),
        .troops_count = table->units_count,
    };
    for (int group = 0; (size_t)group < table->groups_count; group++)
        state->brigades[group].order = mac_awaiting(play->arena, group);
    const Error *error = NULL;
    for (size_t i = 0; !error && i < setup->lists_count; i++)
        error = enlist_army(play, &setup->lists[i]);
    tell(play, "%s took the red cards, and %s the black.", play->names[MAC_RED],
         play->names[MAC_BLACK]);
    return error;
}

static void offer_actions(const Play *play, Offers *offers)
{
    mac_offer_melees(play, offers);
    mac_offer_marches(play, offers);
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++) {
        if (play->table->units[unit].side != play->side)
            continue;
        if (!mac_forbid_acting(play, NULL, unit)) {
            mac_offer_shot(play, offers, unit, false);
            mac_offer_charge(play, offers, unit, false);
            mac_offer_rally(play, offers, unit);
        }
        if (!mac_forbid_reacting(play, NULL, unit)) {
            mac_offer_shot(play, offers, unit, true);
            mac_offer_charge(play, offers, unit, true);
            mac_offer_reaction(play, offers, unit);
        }
    }
    mac_offer_finish(play, offers);
}

static void legal(const Play *play, Offers *offers)
{
    static void (*const by_phase[])(const Play *, Offers *) = {
        [MAC_ORDERING] = mac_offer_first_orders,
        [MAC_DRAWING] = mac_offer_cards,
        [MAC_CHOOSING] = mac_offer_activations,
        [MAC_ACTING] = offer_actions,
    };
    by_phase[mac_state(play)->phase](play, offers);
    mac_offer_rulings(play, offers);
}

static const PlayKind plays[] = {
    {"orders", &mac_first_orders_spec, mac_check_first_orders, .apply = mac_apply_first_orders,
     .secret = true},
    {"draw", NULL, mac_check_draw, mac_draw_stakes, mac_judge_draw, mac_apply_draw},
    {"card", &mac_card_spec, mac_check_draw, .apply = mac_apply_card, .by_hand = true},
    {"activate", &mac_order_spec, mac_check_activate, .apply = mac_apply_activate, .secret = true},
    {"move", &mac_march_spec, mac_check_march, mac_march_stakes, .apply = mac_apply_march},
    {"shoot", &mac_shot_spec, mac_check_shot, mac_shot_stakes, mac_judge_shot, mac_apply_shot},
    {"charge", &mac_charge_spec, mac_check_charge, .apply = mac_apply_charge},
    {"react", &mac_reaction_spec, mac_check_reaction, .apply = mac_apply_reaction},
    {"melee", &mac_melee_spec, mac_check_melee, mac_melee_stakes, .apply = mac_apply_melee,
     .by_hand = true},
    {"rally", &mac_rally_spec, mac_check_rally, .apply = mac_apply_rally, .by_hand = true},
    {"finish", NULL, mac_check_finish, .apply = mac_apply_finish},
    {"overrule_actions", &mac_deeds_ruling_spec, mac_check_deeds_ruling,
     .apply = mac_apply_deeds_ruling, .overrules = true},
    {"overrule_formation", &mac_formation_ruling_spec, mac_check_formation_ruling,
     .apply = mac_apply_formation_ruling, .overrules = true},
    {"overrule_order", &mac_order_spec, mac_check_order_ruling, .apply = mac_apply_order_ruling,
     .secret = true, .overrules = true},
};

const Referee mac_referee = {
    .state = &mac_state_spec,
    .scenario = &mac_scenario_spec,
    .ask_scenario = ask_scenario,
    .tell_scenario = tell_scenario,
    .setup = setup,
    .settle = mac_settle,
    .legal = legal,
    .view = mac_view,
    .plays = plays,
    .plays_count = COUNT_OF(plays),
};
