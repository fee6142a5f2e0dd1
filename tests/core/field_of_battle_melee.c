#include "core/rulesets/field_of_battle/melee.h"
#include "tests/core/tools.h"

#define GUARD "'combat': 'd12', 'defence': 'd10', 'column': true"
#define LANDWEHR "'dice': '10/4', 'column': true"
#define BATTERED LANDWEHR ", 'stands_lost': 2, 'disordered': true"

static json_t *melee(const char *attacker, const char *defender, const char *more)
{
    return call_tool(
        "field-of-battle", "melee",
        text_format(arena, "{'attacker': {%s}, 'defender': {%s}%s}", attacker, defender, more));
}

static const char *outlook(const char *attacker, const char *defender, const char *options)
{
    json_t *reply = melee(attacker, defender, text_format(arena, ", 'options': {%s}", options));
    return text_format(arena, "%s %s %s", at(reply, "/attacker_die"), at(reply, "/defender_die"),
                       chances_at(reply, "/odds"));
}

START_TEST(f1_dice_are_read_in_the_players_form)
{
    ck_assert_str_eq(outlook("'dice': ' D12 / 12+1'", "'defence': '6'", ""),
                     outlook("'defence': 'd12+1'", "'dice': 'd8/d6'", ""));
}

START_TEST(f1_what_is_not_a_die_is_refused_where_it_stands)
{
    const char *const bad[] = {"d5", "d20", "d10+1", "d12+0", "d12+21", "d12-1", "d", "dd4"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_str_eq(
            at(melee(GUARD, text_format(arena, "'defence': '%s'", bad[i]), ""), "/pointer"),
            "'/defender/defence'");
    ck_assert_str_eq(at(melee("'dice': '10'", GUARD, ""), "/pointer"), "'/attacker/dice'");
    ck_assert_str_eq(at(melee("'dice': '10/4/4'", GUARD, ""), "/pointer"), "'/attacker/dice'");
    ck_assert_str_eq(at(melee(GUARD ", 'dice': '8/6'", GUARD, ""), "/pointer"), "'/attacker/dice'");
}

START_TEST(f4_the_ladder_goes_on_past_d12)
{
    const char *const names[] = {"d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2"};
    for (FobDie die = FOB_D4; die < (int)COUNT_OF(names); die++)
        ck_assert_str_eq(fob_die_name(arena, die), names[die]);
}

START_TEST(f5_an_option_chooses_the_starting_die)
{
    const char *with_cavalry = "'melee_die': 'defence_with_cavalry'";
    const char *by_combat = "'d12+2' 'd12' 89/144 5/72 5/16";
    const char *by_defence = "'d12+1' 'd6' 19/24 5/72 5/36";
    ck_assert_str_eq(outlook(GUARD, LANDWEHR, ""), by_defence);
    ck_assert_str_eq(outlook(GUARD, LANDWEHR, "'melee_die': 'combat'"), by_combat);
    ck_assert_str_eq(outlook(GUARD, LANDWEHR, with_cavalry), by_combat);
    ck_assert_str_eq(outlook(GUARD ", 'cavalry': true", LANDWEHR, with_cavalry), by_defence);
    ck_assert_str_eq(outlook(GUARD, LANDWEHR ", 'cavalry': true", with_cavalry), by_defence);
}

START_TEST(f5_the_starting_die_must_be_given)
{
    ck_assert_str_eq(at(melee("'combat': 'd8'", GUARD, ""), "/pointer"), "'/attacker/defence'");
}

START_TEST(f6_modifiers_are_added_up_before_the_die_moves)
{
    ck_assert_str_eq(outlook("'defence': 'd4', 'stands_lost': 3, 'modifier': 3", "'defence': 'd6'",
                             "'carry_downs': false"),
                     "'d6' 'd6' 5/12 1/6 5/12");
}

START_TEST(f6_each_modifier_has_a_line)
{
    ck_assert_str_eq(at(melee(GUARD, BATTERED, ""), "/explanation"),
                     "['Attacker: d10, the defence die of 12/10','Attacker: up 1 for charging',"
                     "'Attacker: up 1 for column','Defender: d4, the defence die of 10/4',"
                     "'Defender: up 1 for column','Defender: down 2 for stands lost',"
                     "'Defender: down 1 for disorder',"
                     "'Defender: stays on d4, with 2 downs past it',"
                     "'Attacker: up 2 for the enemy's downs past d4','d12+3 against d4']");
}

START_TEST(f7_downs_past_d4_are_carried_or_dropped)
{
    ck_assert_str_eq(outlook(GUARD, BATTERED, ""), "'d12+3' 'd4' 47/48 1/48 0");
    ck_assert_str_eq(outlook(BATTERED, GUARD, ""), "'d4' 'd12+1' 1/16 1/16 7/8");
    ck_assert_str_eq(outlook(GUARD, BATTERED, "'carry_downs': false"),
                     "'d12+1' 'd4' 7/8 1/16 1/16");
}

START_TEST(f7_two_sides_past_d4_are_raised_together)
{
    const char *worse = LANDWEHR ", 'stands_lost': 3, 'disordered': true";
    ck_assert_str_eq(outlook(BATTERED, worse, ""), "'d8' 'd4' 11/16 1/8 3/16");
    ck_assert_str_eq(outlook(BATTERED, worse, "'carry_downs': false"), "'d4' 'd4' 3/8 1/4 3/8");
}

START_TEST(f8_a_cap_turns_13_into_a_tie_with_12)
{
    ck_assert_str_eq(outlook(GUARD, GUARD, ""), "'d12+1' 'd12' 13/24 11/144 55/144");
    ck_assert_str_eq(outlook(GUARD, GUARD, "'cap_at_12': true"),
                     "'d12+1' 'd12' 77/144 1/12 55/144");
    json_t *capped = melee(GUARD, GUARD, ", 'roll': [12, 12], 'options': {'cap_at_12': true}");
    ck_assert_str_eq(at(capped, "/result/winner"), "'tie'");
}

START_TEST(f8_a_roll_gives_the_winner_and_the_margin)
{
    ck_assert_str_eq(at(melee(GUARD, LANDWEHR, ""), "/result"), "missing");
    ck_assert_str_eq(
        at(melee(GUARD, LANDWEHR, ", 'roll': [2, 6]"), "/result"),
        "{'roll':[2,6],'attacker_score':3,'defender_score':6,'winner':'defender','margin':3}");
    ck_assert_str_eq(at(melee(GUARD, LANDWEHR, ", 'roll_for_me': true"), "/result/roll"), "[1,2]");
    ck_assert_str_eq(at(melee(GUARD, LANDWEHR, ", 'roll': [2, 7]"), "/code"), "'wrong_dice'");
}

START_TEST(the_odds_are_those_of_every_roll)
{
    enum { DICE = FOB_D12 + 15 };
    for (int i = 0; i < 2 * DICE * DICE; i++) {
        FobOptions options = {.cap_at_12 = i % 2};
        FobMatch match = {i / 2 % DICE, i / 2 / DICE};
        unsigned long ways[3] = {0};
        unsigned long all = 0;
        for (int a = 1; a <= fob_sides(match.attacker); a++)
            for (int d = 1; d <= fob_sides(match.defender); d++, all++)
                ways[fob_melee_result(match, a, d, &options).winner]++;
        FobMeleeOdds odds = fob_melee_odds(arena, match, &options);
        ck_assert_str_eq(odds.attacker.exact, chance_of(arena, ways[FOB_ATTACKER_WINS], all).exact);
        ck_assert_str_eq(odds.tie.exact, chance_of(arena, ways[FOB_TIE], all).exact);
        ck_assert_str_eq(odds.defender.exact, chance_of(arena, ways[FOB_DEFENDER_WINS], all).exact);
    }
}

static FobFighter any_fighter(void)
{
    FobFighter unit = {0};
    unit.dice.combat = seeded_between(FOB_D4, FOB_D12 + 2);
    unit.dice.defence = seeded_between(FOB_D4, FOB_D12 + 2);
    unit.cavalry = seeded_between(0, 1);
    unit.column = seeded_between(0, 1);
    unit.disordered = seeded_between(0, 1);
    unit.stands_lost = seeded_between(0, 4);
    unit.modifier = seeded_between(-4, 4);
    return unit;
}

static FobMeleeOdds odds_of(const FobMelee *fight)
{
    return fob_melee_odds(arena, fob_melee_dice(arena, fight, &(Explanation){0}), &fight->options);
}

START_TEST(an_up_never_lowers_a_chance_of_winning_or_raises_the_enemys)
{
    for (int i = 0; i < 600; i++) {
        FobMelee fight = {.options = {(FobMeleeDie)(i % 3), i / 3 % 2, i / 6 % 2}};
        fight.attacker = any_fighter();
        fight.defender = any_fighter();
        FobMeleeOdds before = odds_of(&fight);
        fight.attacker.modifier++;
        FobMeleeOdds after = odds_of(&fight);
        ck_assert_double_ge(after.attacker.value.value, before.attacker.value.value);
        ck_assert_double_le(after.defender.value.value, before.defender.value.value);
    }
}

START_TEST(every_cell_of_the_grid_sums_to_one)
{
    json_t *grid = call_tool("field-of-battle", "melee-grid", "{'options': {'cap_at_12': true}}");
    for (int cell = 0; cell < 64; cell++)
        assert_chances_sum_to_one(
            grid, text_format(arena, "/rows/%d/against/%d/odds", cell / 8, cell % 8));
    ck_assert_str_eq(at(grid, "/rows/7/die"), "'d12+3'");
    ck_assert_str_eq(chances_at(grid, "/rows/5/against/4/odds"), "77/144 1/12 55/144");
}

START_TEST(the_grid_carries_downs)
{
    json_t *grid = call_tool("field-of-battle", "melee-grid",
                             "{'attacker_modifier': 2, 'defender_modifier': -2}");
    ck_assert_str_eq(at(grid, "/rows/3/against/0/attacker_die"), "'d12+3'");
    ck_assert_str_eq(chances_at(grid, "/rows/3/against/0/odds"), "47/48 1/48 0");
}

TESTS("field of battle melee", f1_dice_are_read_in_the_players_form,
      f1_what_is_not_a_die_is_refused_where_it_stands, f4_the_ladder_goes_on_past_d12,
      f5_an_option_chooses_the_starting_die, f5_the_starting_die_must_be_given,
      f6_modifiers_are_added_up_before_the_die_moves, f6_each_modifier_has_a_line,
      f7_downs_past_d4_are_carried_or_dropped, f7_two_sides_past_d4_are_raised_together,
      f8_a_cap_turns_13_into_a_tie_with_12, f8_a_roll_gives_the_winner_and_the_margin,
      the_odds_are_those_of_every_roll, an_up_never_lowers_a_chance_of_winning_or_raises_the_enemys,
      every_cell_of_the_grid_sums_to_one, the_grid_carries_downs)
