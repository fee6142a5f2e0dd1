/* A melee between two units as they now stand, F5 to F8. */
#include "core/rulesets/field_of_battle/army.h"
#include "core/rulesets/field_of_battle/referee/plays.h"
#include "core/rulesets/field_of_battle/tools.h"

typedef enum { AS_IT_STANDS, IN_COLUMN, IN_LINE } Formation;
static const char *const formation_names[] = {"unchanged", "column", "line", NULL};

typedef struct {
    int unit;
    Formation formation;
    int modifier;
} Combatant;

typedef struct {
    Combatant attacker;
    Combatant defender;
} Charge;

static const Field combatant_fields[] = {
    {UNIT_FIELD(Combatant, unit)},
    {CHOICE_FIELD(Combatant, formation, formation_names),
     .about = "The unit keeps it afterwards. `line` is anything but column."},
    {INT_FIELD(Combatant, modifier), .min = -FOB_MOST_MODIFIER, .max = FOB_MOST_MODIFIER,
     .about = "Any other ups, or downs, for this melee alone."},
};
static const Spec combatant_spec = {SPEC_OF(Combatant, "FieldOfBattleCombatant", combatant_fields)};

static const Field charge_fields[] = {
    {OBJECT_FIELD(Charge, attacker, Combatant, &combatant_spec), .required = true},
    {OBJECT_FIELD(Charge, defender, Combatant, &combatant_spec), .required = true},
};
const Spec fob_charge_spec = {SPEC_OF(Charge, "FieldOfBattleMeleeDetails", charge_fields)};

const Error *fob_check_charge(const Play *play)
{
    const Charge *charge = play->details;
    const Error *error = fob_forbid_play(play);
    if (!error)
        error = fob_forbid_unit(play, "attacker/unit", charge->attacker.unit, play->side);
    if (!error)
        error =
            fob_forbid_unit(play, "defender/unit", charge->defender.unit, opponent_of(play->side));
    return error;
}

/* Stands lost in earlier battles count as those lost in this one do. */
static FobFighter fighter_of(const Play *play, const Combatant *combatant)
{
    const FobTroops *troops = fob_troops(play, combatant->unit);
    int full_strength = fob_stands_to_lose(&(FobUnit){.type = troops->type});
    return (FobFighter){
        .dice = {troops->combat, troops->defence},
        .cavalry = troops->type == FOB_CAVALRY,
        .column = combatant->formation ? combatant->formation == IN_COLUMN : troops->column,
        .disordered = troops->disordered,
        .stands_lost = full_strength - play->table->units[combatant->unit].left,
        .modifier = combatant->modifier,
    };
}

static FobMatch match_of(const Play *play, Explanation *explanation)
{
    const Charge *charge = play->details;
    FobMelee melee = {fighter_of(play, &charge->attacker), fighter_of(play, &charge->defender),
                      *(const FobOptions *)play->options};
    return fob_melee_dice(play->arena, &melee, explanation);
}

static FobMeleeResult result_of(const Play *play, FobMatch match)
{
    return fob_melee_result(match, play->faces[0], play->faces[1], play->options);
}

static void add_die(const Play *play, Stakes *stakes, FobDie die, const char *name)
{
    stakes_add_dice(play->arena, stakes, 1, fob_sides(die),
                    text_format(play->arena, "%s, %s", name, fob_die_name(play->arena, die)));
}

void fob_charge_stakes(const Play *play, Stakes *stakes)
{
    Arena *arena = play->arena;
    const Charge *charge = play->details;
    const char *attacker = fob_unit_name(play, charge->attacker.unit);
    const char *defender = fob_unit_name(play, charge->defender.unit);
    if (text_equal(attacker, defender)) {
        attacker = text_format(arena, "Attacking %s", attacker);
        defender = text_format(arena, "Defending %s", defender);
    }
    FobMatch match = match_of(play, &stakes->explanation);
    add_die(play, stakes, match.attacker, attacker);
    add_die(play, stakes, match.defender, defender);

    FobMeleeOdds odds = fob_melee_odds(arena, match, play->options);
    stakes_add_prospect(arena, stakes, text_format(arena, "Won by %s", defender), odds.defender, 0);
    stakes_add_prospect(arena, stakes, "A tie", odds.tie, 0.5);
    stakes_add_prospect(arena, stakes, text_format(arena, "Won by %s", attacker), odds.attacker, 1);
    stakes->measure = "melees won";
    stakes->opposed = true;
}

size_t fob_judge_charge(const Play *play)
{
    static const size_t prospects[] = {
        [FOB_DEFENDER_WINS] = 0, [FOB_TIE] = 1, [FOB_ATTACKER_WINS] = 2};
    return prospects[result_of(play, match_of(play, &(Explanation){0})).winner];
}

static void tell_result(Play *play, FobMeleeResult result)
{
    if (result.winner == FOB_TIE)
        tell(play, "It was a tie, at %d each.", result.attacker_score);
    else
        tell(play, "The charge %s by %d, scoring %d to %d.",
             result.winner == FOB_ATTACKER_WINS ? "won" : "lost", result.margin,
             result.attacker_score, result.defender_score);
}

void fob_apply_charge(Play *play)
{
    const Charge *charge = play->details;
    int attacker = charge->attacker.unit, defender = charge->defender.unit;
    fob_troops(play, attacker)->column = fighter_of(play, &charge->attacker).column;
    fob_troops(play, defender)->column = fighter_of(play, &charge->defender).column;
    FobMatch match = match_of(play, &(Explanation){0});
    FobMeleeResult result = result_of(play, match);
    int loser = result.winner == FOB_TIE             ? NOBODY
                : result.winner == FOB_ATTACKER_WINS ? defender
                                                     : attacker;
    fob_battle(play)->clash = (FobClash){attacker, defender, loser, result.margin, true};
    tell(play, "%s's %s charged %s, %s against %s.", play->names[play->side],
         fob_unit_name(play, attacker), fob_unit_name(play, defender),
         fob_die_name(play->arena, match.attacker), fob_die_name(play->arena, match.defender));
    tell_result(play, result);
}

/* Its unit in the latest melee, if that can fight again; or else NOBODY. */
static int last_to_fight(const Play *play, int side)
{
    const FobClash *clash = &fob_battle(play)->clash;
    if (clash->attacker == NOBODY)
        return NOBODY;
    int unit = play->table->units[clash->attacker].side == side ? clash->attacker : clash->defender;
    return fob_is_in_the_field(play, unit, side) ? unit : NOBODY;
}

static void ask_unit(const Play *play, Offers *offers, const char *field, const char *label,
                     int side, bool open)
{
    ask(offers, ASK_ONE, field, label)->open = open;
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (fob_is_in_the_field(play, unit, side))
            choice_unit(offers, play->table, unit);
}

static void ask_circumstances(Offers *offers, const char *role, const char *section)
{
    Question *formation =
        ask(offers, ASK_ONE, text_format(offers->arena, "%s/formation", role), "Formation");
    choice_word(offers, formation_names[AS_IT_STANDS], "As it stands");
    choice_word(offers, formation_names[IN_COLUMN], "Column");
    choice_word(offers, formation_names[IN_LINE], "Line or other");
    Question *modifier = ask_count(offers, text_format(offers->arena, "%s/modifier", role),
                                   "Other ups or downs", -FOB_MOST_MODIFIER, FOB_MOST_MODIFIER);
    formation->section = modifier->section = section;
    formation->folded = modifier->folded = true;
}

/* One offer, and not one for each unit, whose choices would grow as the square of the armies. */
void fob_offer_charge(const Play *play, Offers *offers)
{
    int enemy = opponent_of(play->side);
    int attacker = last_to_fight(play, play->side), defender = last_to_fight(play, enemy);
    bool again = attacker != NOBODY && defender != NOBODY;
    if (!again) {
        attacker = fob_first_in_the_field(play, play->side);
        defender = fob_first_in_the_field(play, enemy);
    }
    if (attacker == NOBODY || defender == NOBODY)
        return;
    offer(play, offers, "melee", &(Charge){{attacker}, {defender}}, "Melee");
    ask_unit(play, offers, "attacker/unit", "Your unit", play->side, !again);
    ask_unit(play, offers, "defender/unit", "Charges", enemy, !again);
    ask_circumstances(offers, "attacker", "Your ups and downs");
    ask_circumstances(offers, "defender", "The enemy's ups and downs");
}
