#include "core/rulesets/field_of_battle/referee/referee.h"

#include "core/referee/next_turn.h"
#include "core/rulesets/field_of_battle/referee/plays.h"

static bool is_beaten(const Play *play, int side)
{
    return fob_army(play, side)->resolve == FOB_QUIT_THE_FIELD || !side_strength(play->table, side);
}

static void settle(Play *play)
{
    Tabletop *table = play->table;
    FobClash *clash = &fob_battle(play)->clash;
    if (clash->unsettled) /* a ruling may have taken one of its units away */
        clash->unsettled = table->units[clash->attacker].fate == UNIT_FIGHTING &&
                           table->units[clash->defender].fate == UNIT_FIGHTING;
    for (int side = 0; side < 2; side++)
        fob_count_morale(play, side);

    tabletop_decide(table, is_beaten(play, 0), is_beaten(play, 1));
    fob_describe_table(play);
}

static void offer_open_play(const Play *play, Offers *offers)
{
    fob_offer_charge(play, offers);
    offer_next_turn(play, offers);
    fob_offer_morale_checks(play, offers);
    fob_offer_arrivals(play, offers);
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++) {
        if (!fob_is_in_the_field(play, unit, play->side))
            continue;
        fob_offer_losses(play, offers, unit);
        fob_offer_drill(play, offers, unit);
    }
}

static void legal(const Play *play, Offers *offers)
{
    if (fob_is_deploying(play))
        fob_offer_deployments(play, offers);
    else if (fob_battle(play)->clash.unsettled)
        fob_offer_melee_losses(play, offers);
    else if (fob_army(play, play->side)->resolve == FOB_PART_MUST_GO)
        fob_offer_retreat(play, offers);
    else if (!fob_forbid_play(play))
        offer_open_play(play, offers);
    fob_offer_army_ruling(play, offers);
    fob_offer_turn_ruling(play, offers);
}

static const PlayKind plays[] = {
    {"deploy", &fob_deploy_spec, fob_check_deploy, fob_explain_deploy, .apply = fob_apply_deploy},
    {"arrive", &fob_arrival_spec, fob_check_arrival, .apply = fob_apply_arrival},
    {"next_turn", &next_turn_spec, fob_check_next_turn, .apply = apply_next_turn},
    {"melee", &fob_charge_spec, fob_check_charge, fob_charge_stakes, fob_judge_charge,
     fob_apply_charge},
    {"melee_losses", &fob_melee_losses_spec, fob_check_melee_losses,
     .apply = fob_apply_melee_losses},
    {"losses", &fob_losses_spec, fob_check_losses, .apply = fob_apply_losses},
    {"formation", &fob_formation_spec, fob_check_formation, .apply = fob_apply_formation},
    {"rally", &fob_rally_spec, fob_check_rally, .apply = fob_apply_rally},
    {"morale_check", NULL, fob_check_morale_roll, fob_morale_roll_stakes, fob_judge_morale_roll,
     fob_apply_morale_roll},
    {"morale_margin", &fob_margin_spec, fob_check_margin, fob_explain_margin,
     .apply = fob_apply_margin, .by_hand = true},
    {"retreat", &fob_retreat_spec, fob_check_retreat, .apply = fob_apply_retreat},
    {"overrule_deployment", &fob_deploy_spec, fob_check_free_deploy, .apply = fob_apply_deploy,
     .overrules = true},
    {"overrule_army", &fob_army_ruling_spec, .apply = fob_apply_army_ruling, .overrules = true},
    {"overrule_turn", &fob_turn_ruling_spec, .apply = fob_apply_turn_ruling, .overrules = true},
};

const Referee fob_referee = {
    .state = &fob_battle_spec,
    .scenario = &fob_scenario_spec,
    .ask_scenario = fob_ask_scenario,
    .tell_scenario = fob_tell_scenario,
    .setup = fob_set_up,
    .settle = settle,
    .legal = legal,
    .view = fob_view,
    .plays = plays,
    .plays_count = COUNT_OF(plays),
};
