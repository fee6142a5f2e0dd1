#include "core/rulesets/field_of_battle/morale.h"
#include "tests/core/tools.h"

static const char *morale(int turn, int points, const char *more, const char *pointer)
{
    const char *request =
        text_format(arena, "{'turn': %d, 'morale_points': %d%s}", turn, points, more);
    return at(call_tool("field-of-battle", "morale", request), pointer);
}

START_TEST(f12_an_army_may_choose_to_roll_from_turn_3)
{
    ck_assert_str_eq(morale(2, 5, "", "/check"), "'forbidden'");
    ck_assert_str_eq(morale(2, 5, ", 'failed_by': 0", "/code"), "'too_early'");
    ck_assert_str_eq(morale(2, 5, ", 'roll_for_me': true", "/code"), "'too_early'");
    ck_assert_str_eq(morale(3, 1, "", "/check"), "'voluntary'");
    ck_assert_str_eq(morale(3, 1, "", "/result"), "missing");
}

START_TEST(f12_with_no_points_it_must_roll_in_any_turn)
{
    ck_assert_str_eq(morale(1, 0, "", "/check"), "'compulsory'");
    ck_assert_str_eq(morale(9, 0, "", "/check"), "'compulsory'");
}

START_TEST(f13_the_margin_decides_how_much_retreats)
{
    ck_assert_str_eq(morale(3, 5, ", 'failed_by': 0", "/result/outcome"), "'holds'");
    ck_assert_str_eq(morale(3, 5, ", 'failed_by': 1", "/result/outcome"), "'partial_retreat'");
    ck_assert_str_eq(morale(3, 5, ", 'failed_by': 3", "/result/outcome"), "'partial_retreat'");
    ck_assert_str_eq(morale(3, 5, ", 'failed_by': 4", "/result/outcome"), "'full_retreat'");
}

START_TEST(f13_leadership_is_rolled_against_a_d12_and_a_tie_passes)
{
    ck_assert_str_eq(morale(3, 0, ", 'leadership': 'd12+1', 'roll': [6, 7]", "/result"),
                     "{'roll':[6,7],'failed_by':0,'outcome':'holds','extra_downgrade':false}");
    ck_assert_str_eq(morale(3, 0, ", 'leadership': 'd8', 'roll': [8, 12]", "/result/failed_by"),
                     "4");
    ck_assert_str_eq(morale(3, 0, ", 'leadership': 'd8', 'roll': [9, 1]", "/code"), "'wrong_dice'");
}

START_TEST(f13_a_roll_needs_a_die_and_no_margin)
{
    ck_assert_str_eq(morale(3, 0, ", 'roll': [1, 1]", "/pointer"), "'/leadership'");
    ck_assert_str_eq(morale(3, 0, ", 'leadership': 'd7'", "/pointer"), "'/leadership'");
    ck_assert_str_eq(morale(3, 0, ", 'roll': [1, 1], 'failed_by': 0", "/pointer"), "'/failed_by'");
}

START_TEST(f14_only_the_first_voluntary_roll_costs_a_downgrade)
{
    const char *cost = "/result/extra_downgrade";
    ck_assert_str_eq(morale(3, 5, ", 'failed_by': 0", cost), "true");
    ck_assert_str_eq(morale(3, 5, ", 'failed_by': 4", cost), "true");
    ck_assert_str_eq(morale(3, 5, ", 'failed_by': 4, 'already_paid': true", cost), "false");
    ck_assert_str_eq(morale(1, 0, ", 'failed_by': 4", cost), "false");
}

START_TEST(the_odds_are_those_of_every_roll_and_a_better_leader_is_never_worse)
{
    double holds = 0;
    for (FobDie die = FOB_D4; die <= FOB_D12 + FOB_MOST_WRITTEN_BONUS; die++) {
        unsigned long ways[3] = {0};
        unsigned long all = 0;
        for (int face = 1; face <= fob_sides(die); face++)
            for (int d12 = 1; d12 <= 12; d12++, all++)
                ways[fob_morale_outcome(fob_failed_by(die, face, d12))]++;
        FobMoraleOdds odds = fob_morale_odds(arena, die);
        const Chance chances[] = {odds.holds, odds.partial_retreat, odds.full_retreat};
        for (size_t i = 0; i < COUNT_OF(chances); i++)
            ck_assert_str_eq(chances[i].exact, chance_of(arena, ways[i], all).exact);
        ck_assert_double_ge(odds.holds.value.value, holds);
        holds = odds.holds.value.value;
    }
}

TESTS("field of battle morale", f12_an_army_may_choose_to_roll_from_turn_3,
      f12_with_no_points_it_must_roll_in_any_turn, f13_the_margin_decides_how_much_retreats,
      f13_leadership_is_rolled_against_a_d12_and_a_tie_passes, f13_a_roll_needs_a_die_and_no_margin,
      f14_only_the_first_voluntary_roll_costs_a_downgrade,
      the_odds_are_those_of_every_roll_and_a_better_leader_is_never_worse)
