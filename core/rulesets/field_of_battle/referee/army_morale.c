/* Morale points and Army Morale Checks, F3 and F12 to F14. */
#include "core/base/numbers.h"
#include "core/rulesets/field_of_battle/army.h"
#include "core/rulesets/field_of_battle/referee/plays.h"

/* Counted afresh, so that stands which a ruling gives back bring their points with them. */
void fob_count_morale(Play *play, int side)
{
    FobArmy *army = fob_army(play, side);
    int points = army->morale_given;
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++) {
        FobTroops *troops = fob_troops(play, unit);
        troops->paid_to = max(troops->paid_to, play->table->units[unit].left);
        FobUnit listed = {.morale_per_stand = troops->morale_per_stand};
        int lost = troops->paid_to - play->table->units[unit].left;
        if (play->table->units[unit].side == side)
            points = fob_morale_after_loss(points, &listed, lost);
    }
    if (points == army->morale_points)
        return;
    army->morale_points = points;
    if (points)
        tell(play, "That left %s %d morale point%s.", play->names[side], points,
             text_plural(points));
    else
        tell_notable(play, "%s ran out of morale points.", play->names[side]);
}

FobMoraleCheck fob_check_due(const Play *play, int side)
{
    return fob_morale_check(play->table->turn, fob_army(play, side)->morale_points);
}

static bool costs_downgrade(const Play *play, int side)
{
    return fob_costs_downgrade(fob_check_due(play, side),
                               play->table->sides[side].voluntary_retreat);
}

const char *fob_card_words(const Play *play, int side)
{
    if (fob_check_due(play, side) == FOB_COMPULSORY)
        return "With no morale points left, you must roll on each Army Morale Check card.";
    if (fob_check_due(play, side) == FOB_FORBIDDEN)
        return text_format(play->arena,
                           "An army with morale points left cannot roll to leave before turn %d.",
                           FOB_FIRST_TURN_TO_LEAVE);
    if (costs_downgrade(play, side))
        return "You may roll to leave on an Army Morale Check card. Pass or fail, that costs every "
               "division an extra downgrade.";
    return "You may roll to leave on an Army Morale Check card. Your divisions owe the extra "
           "downgrade already, and owe it only once.";
}

const Error *fob_check_margin(const Play *play)
{
    const Error *error = fob_forbid_play(play);
    if (error || fob_check_due(play, play->side) != FOB_FORBIDDEN)
        return error;
    return forbid(play, "too_early", NULL, "%s", fob_card_words(play, play->side));
}

const Error *fob_check_morale_roll(const Play *play)
{
    const Error *error = fob_check_margin(play);
    if (error || fob_army(play, play->side)->leadership != FOB_NO_DIE)
        return error;
    return forbid(play, "no_leadership", NULL,
                  "The list gives its commander no leadership die. Roll, and enter the margin.");
}

static void take_check(Play *play, int failed_by)
{
    const char *name = play->names[play->side];
    tell_notable(play, "%s %s an Army Morale Check.", name,
                 fob_check_due(play, play->side) == FOB_VOLUNTARY ? "chose to take"
                                                                  : "had to take");
    FobMoraleOutcome outcome = fob_morale_outcome(failed_by);
    if (outcome == FOB_HOLDS) {
        tell(play, "The army held.");
    } else {
        bool whole = outcome == FOB_FULL_RETREAT;
        fob_army(play, play->side)->resolve = whole ? FOB_QUIT_THE_FIELD : FOB_PART_MUST_GO;
        tell(play, "It failed by %d, and %s.", failed_by,
             whole ? "the whole army retreated" : "part of the army had to retreat");
    }
    if (costs_downgrade(play, play->side)) {
        play->table->sides[play->side].voluntary_retreat = true;
        tell(play, "Rolling by choice cost each of %s's divisions an extra downgrade.", name);
    }
}

void fob_morale_roll_stakes(const Play *play, Stakes *stakes)
{
    Arena *arena = play->arena;
    FobDie leadership = fob_army(play, play->side)->leadership;
    const char *die = fob_die_name(arena, leadership);
    stakes_add_dice(arena, stakes, 1, fob_sides(leadership),
                    text_format(arena, "Leadership, %s", die));
    stakes_add_dice(arena, stakes, 1, fob_sides(FOB_D12), "Against it, d12");
    FobMoraleOdds odds = fob_morale_odds(arena, leadership);
    stakes_add_prospect(arena, stakes, "Full retreat", odds.full_retreat, 0);
    stakes_add_prospect(arena, stakes, "Partial retreat", odds.partial_retreat, 0);
    stakes_add_prospect(arena, stakes, "The army holds", odds.holds, 1);
    stakes->measure = "morale checks passed";
    explain(arena, &stakes->explanation, "Leadership %s against a d12, and a tie passes", die);
    explain(arena, &stakes->explanation, "Failing by %d or more takes the whole army away",
            FOB_FULL_RETREAT_MARGIN);
}

static int margin_rolled(const Play *play)
{
    return fob_failed_by(fob_army(play, play->side)->leadership, play->faces[0], play->faces[1]);
}

size_t fob_judge_morale_roll(const Play *play)
{
    static const size_t prospects[] = {
        [FOB_FULL_RETREAT] = 0, [FOB_PARTIAL_RETREAT] = 1, [FOB_HOLDS] = 2};
    return prospects[fob_morale_outcome(margin_rolled(play))];
}

void fob_apply_morale_roll(Play *play)
{
    take_check(play, margin_rolled(play));
}

typedef struct {
    int failed_by;
} Margin;

enum { MOST_MARGIN = 100 };

static const Field margin_fields[] = {
    {INT_FIELD(Margin, failed_by), .required = true, .max = MOST_MARGIN, .about = "0 is a pass."},
};
const Spec fob_margin_spec = {SPEC_OF(Margin, "FieldOfBattleMoraleMarginDetails", margin_fields)};

void fob_explain_margin(const Play *play, Stakes *stakes)
{
    static const char *const outcomes[] = {[FOB_HOLDS] = "The army holds",
                                           [FOB_PARTIAL_RETREAT] = "Part of the army retreats",
                                           [FOB_FULL_RETREAT] = "The whole army retreats"};
    explain(play->arena, &stakes->explanation, "%s",
            outcomes[fob_morale_outcome(((const Margin *)play->details)->failed_by)]);
}

void fob_apply_margin(Play *play)
{
    take_check(play, ((const Margin *)play->details)->failed_by);
}

/* A check by choice is costly and rare, so it is kept from under a stray thumb. */
void fob_offer_morale_checks(const Play *play, Offers *offers)
{
    if (fob_check_margin(play))
        return;
    Prominence prominence =
        fob_check_due(play, play->side) == FOB_COMPULSORY ? OFFER_MAIN : OFFER_OTHER;
    const char *hint = fob_card_words(play, play->side);
    if (!fob_check_morale_roll(play)) {
        Offer *roll = offer(play, offers, "morale_check", NULL, "Army Morale Check");
        roll->prominence = prominence;
        roll->hint = hint;
        prominence = OFFER_OTHER;
    }
    Offer *margin =
        offer(play, offers, "morale_margin", &(Margin){0}, "Enter a morale check's margin");
    margin->prominence = prominence;
    margin->hint = hint;
    ask_count(offers, "failed_by", "Failed by", 0, MOST_MARGIN)->hint = "0 is a pass.";
}

typedef struct {
    int morale_points;
    bool morale_points_given;
    bool extra_downgrade;
    bool extra_downgrade_given;
    bool stands_fast;
} ArmyRuling;

static const Field army_ruling_fields[] = {
    {INT_FIELD(ArmyRuling, morale_points), GIVEN(ArmyRuling, morale_points),
     .max = FOB_MOST_MORALE_POINTS, .about = "Left out, they stay as they are."},
    {BOOL_FIELD(ArmyRuling, extra_downgrade), GIVEN(ArmyRuling, extra_downgrade),
     .about = "Whether it owes the one for a voluntary check. Left out, that stays as it is."},
    {BOOL_FIELD(ArmyRuling, stands_fast), .about = "Calls off its retreat."},
};
const Spec fob_army_ruling_spec = {
    SPEC_OF(ArmyRuling, "FieldOfBattleOverruleArmyDetails", army_ruling_fields)};

static void give_morale(Play *play, int points)
{
    FobArmy *army = fob_army(play, play->side);
    army->morale_given = army->morale_points = points;
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (play->table->units[unit].side == play->side)
            fob_troops(play, unit)->paid_to = play->table->units[unit].left;
}

void fob_apply_army_ruling(Play *play)
{
    const ArmyRuling *ruling = play->details;
    FobArmy *army = fob_army(play, play->side);
    bool *owes = &play->table->sides[play->side].voluntary_retreat;
    if (ruling->morale_points_given && ruling->morale_points != army->morale_points)
        give_morale(play, ruling->morale_points);
    tell(play, "%s counted as having %d morale point%s.", play->names[play->side],
         army->morale_points, text_plural(army->morale_points));
    if (ruling->extra_downgrade_given && ruling->extra_downgrade != *owes) {
        *owes = ruling->extra_downgrade;
        tell(play, "The extra downgrade was %s.", *owes ? "owed" : "waived");
    }
    if (ruling->stands_fast && army->resolve != FOB_STANDING) {
        army->resolve = FOB_STANDING;
        tell(play, "The retreat was called off.");
    }
}

void fob_offer_army_ruling(const Play *play, Offers *offers)
{
    const FobArmy *army = fob_army(play, play->side);
    ArmyRuling as_it_is = {min(army->morale_points, FOB_MOST_MORALE_POINTS), true,
                           play->table->sides[play->side].voluntary_retreat, true};
    offer(play, offers, "overrule_army", &as_it_is, "Put your army's morale right");
    ask_count(offers, "morale_points", "Morale points", 0, FOB_MOST_MORALE_POINTS);
    ask(offers, ASK_YES_NO, "extra_downgrade", "Owes the extra downgrade");
    if (army->resolve != FOB_STANDING)
        ask(offers, ASK_YES_NO, "stands_fast", "Call off the retreat");
}
