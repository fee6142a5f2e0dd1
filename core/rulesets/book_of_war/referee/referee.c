#include "core/rulesets/book_of_war/referee/referee.h"

#include "core/rulesets/book_of_war/referee/activation.h"
#include "core/rulesets/book_of_war/referee/breaks.h"
#include "core/rulesets/book_of_war/referee/combat.h"
#include "core/rulesets/book_of_war/referee/order_roll.h"
#include "core/rulesets/book_of_war/referee/ordering.h"
#include "core/rulesets/book_of_war/referee/overrules.h"
#include "core/rulesets/book_of_war/referee/sequence.h"
#include "core/rulesets/book_of_war/referee/suggestion.h"

static const char *unit_condition(const Play *play, int unit)
{
    const BowTroops *troops = &((const BowBattle *)play->state)->units[unit];
    if (play->table->units[unit].fate != UNIT_FIGHTING)
        return NULL;
    int ranks = bow_ranks_left(play, unit);
    const char *depth = text_format(play->arena, "%d rank%s", ranks, text_plural(ranks));
    return troops->stress ? text_format(play->arena, "%s, %d stress", depth, troops->stress)
                          : depth;
}

static const char *margin_words(const Play *play, BowLosses losses)
{
    static const char *const measures[] = {
        [BREAK_BY_UNITS] = "unit", [BREAK_BY_MODELS] = "model", [BREAK_BY_POINTS] = "point"};
    const BowOptions *options = play->options;
    int margin = bow_break_point(losses.size) - losses.lost;
    return text_format(play->arena, "%d %s%s from breaking", margin, measures[options->break_by],
                       text_plural(margin));
}

static const char *group_condition(const Play *play, int place)
{
    const BowBattle *battle = play->state;
    const BowCommand *group = &battle->groups[place];
    if (group->broken)
        return "Broken";
    BowLosses losses = bow_group_losses(play, place);
    const char *nerve = group->nerve == NERVE_STEADY || !losses.size ? "Does not break"
                                                                     : margin_words(play, losses);
    if (battle->step > STEP_ACTIVATION && battle->group == place)
        return text_format(play->arena, "Acting · %s", nerve);
    return group->acted ? text_format(play->arena, "Has acted · %s", nerve) : nerve;
}

static const char *army_condition(const Play *play, int side)
{
    const BowArmy *army = &((const BowBattle *)play->state)->armies[side];
    if (army->broken)
        return "Broken";
    return army->fights_on ? "Fights to the last" : margin_words(play, bow_army_losses(play, side));
}

static void settle(Play *play)
{
    BowBattle *battle = play->state;
    Tabletop *table = play->table;
    bow_settle_breaks(play);
    bow_settle_sequence(play);
    if (battle->step == STEP_STRESS && !bow_has_stress_to_spend(play, battle->group))
        battle->step = STEP_ORDER_ROLL;
    for (int unit = 0; (size_t)unit < table->units_count; unit++)
        table->units[unit].condition = unit_condition(play, unit);
    for (int group = 0; (size_t)group < table->groups_count; group++)
        table->groups[group].condition = group_condition(play, group);
    for (int side = 0; side < BOW_SIDES; side++)
        table->sides[side].condition = army_condition(play, side);
}

static void legal(const Play *play, Offers *offers)
{
    bow_offer_initiative(play, offers);
    bow_offer_activations(play, offers);
    bow_offer_order_roll(play, offers);
    bow_offer_orders(play, offers);
    bow_offer_combat(play, offers);
    bow_offer_rulings(play, offers);
}

static const char *own_prompt(const Play *play)
{
    const BowBattle *battle = play->state;
    if (battle->step == STEP_INITIATIVE)
        return "Either player rolls for the initiative.";
    if (battle->step == STEP_PRECEDENCE)
        return "You won the initiative. Your choice holds for every turn.";
    if (battle->step == STEP_ACTIVATION)
        return battle->holding ? "Activate another group, at −1 Will." : "Activate a group.";
    const char *group = play->table->groups[battle->group].name;
    if (battle->step == STEP_STRESS)
        return text_format(play->arena, "%s is about to roll. Will you spend its stress?", group);
    return text_format(play->arena, "%s orders for %s.",
                       battle->step == STEP_ORDER_ROLL ? "Roll" : "Give", group);
}

static void view(const Play *play, Briefing *briefing)
{
    const BowBattle *battle = play->state;
    briefing->awaited = bow_awaits(play, battle->step);
    briefing->prompt = briefing->awaited ? own_prompt(play) : bow_awaited_words(play);
    briefing->phase = battle->step < STEP_ACTIVATION ? "Initiative"
                      : battle->holding              ? "Initiative held"
                                                     : NULL;
}

static const PlayKind plays[] = {
    {"initiative", NULL, bow_check_initiative, bow_initiative_stakes, bow_judge_initiative,
     bow_apply_initiative},
    {"precedence", &bow_precedence_spec, bow_check_precedence, .apply = bow_apply_precedence},
    {"activate", &bow_activation_spec, bow_check_activation, bow_activation_stakes,
     bow_judge_activation, bow_apply_activation},
    {"spend_stress", &bow_spending_spec, bow_check_spending, bow_spending_stakes,
     .apply = bow_apply_spending},
    {"order_roll", NULL, bow_check_order_roll, bow_order_roll_stakes, bow_judge_order_roll,
     bow_apply_order_roll},
    {"orders", &bow_orders_spec, bow_check_orders, .apply = bow_apply_orders},
    {"attack", &bow_attack_spec, bow_check_attack, bow_attack_stakes, bow_judge_attack,
     bow_apply_attack},
    {"losses", &bow_losses_spec, bow_check_losses, .apply = bow_apply_losses},
    {"stress", &bow_stress_spec, bow_check_stress, .apply = bow_apply_stress},
    {"reform", &bow_reform_spec, bow_check_reform, .apply = bow_apply_reform},
    {"overrule_sequence", &bow_sequence_ruling_spec, .apply = bow_apply_sequence_ruling,
     .overrules = true},
    {"overrule_group", &bow_group_ruling_spec, bow_check_group_ruling,
     .apply = bow_apply_group_ruling, .overrules = true},
    {"overrule_army", &bow_army_ruling_spec, .apply = bow_apply_army_ruling, .overrules = true},
};

const Referee bow_referee = {
    .state = &bow_battle_spec,
    .setup = bow_set_up,
    .settle = settle,
    .legal = legal,
    .view = view,
    .plays = plays,
    .plays_count = COUNT_OF(plays),
};
