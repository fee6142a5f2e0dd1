#include "core/rulesets/book_of_war/orders.h"
#include "tests/core/tools.h"

static const char four_units[] = "'units':[{'will':3},{'will':3},{'will':4},{'will':3}]";

static json_t *command(const char *members)
{
    return call_tool("book-of-war", "command", text_format(arena, "{%s}", members));
}

static json_t *four_units_roll(const char *roll)
{
    return command(text_format(arena, "%s,'roll':[%s]", four_units, roll));
}

/* The modified Will of one unit of Will 3. */
static const char *will_of(const char *unit, const char *group)
{
    return at(command(text_format(arena, "'units':[{'will':3,%s}]%s", unit, group)), "/will/0");
}

static json_t *initiative(const char *request)
{
    return call_tool("book-of-war", "initiative", request);
}

static json_t *breaking(const char *request)
{
    return call_tool("book-of-war", "break", request);
}

START_TEST(b8_the_higher_success_wins_the_initiative)
{
    ck_assert_str_eq(at(initiative("{'will':[3,4],'roll':[3,2]}"), "/result/winner"), "0");
    ck_assert_str_eq(at(initiative("{'will':[3,4],'roll':[4,1]}"), "/result/winner"), "1");
    ck_assert_str_eq(at(initiative("{'will':[4,4],'roll':[2,2]}"), "/result/winner"), "null");
    ck_assert_str_eq(at(initiative("{'will':[3,3],'roll':[5,6]}"), "/result/winner"), "null");
    ck_assert_str_eq(at(initiative("{'will':[3,4]}"), "/result"), "missing");
    ck_assert_str_eq(at(initiative("{'will':[3,4],'roll':[1]}"), "/code"), "'wrong_dice'");
    ck_assert_str_eq(chances_at(initiative("{'will':[3,4]}"), "/odds/wins"), "1/3 2/3");
    ck_assert_str_eq(chances_at(initiative("{'will':[0,3]}"), "/odds/wins"), "0 1");
    ck_assert_str_eq(at(initiative("{'will':[0,0]}"), "/pointer"), "'/will'");
}

START_TEST(b8_odds_equal_a_count_of_every_throw)
{
    for (int pair = 0; pair < 8 * 8; pair++) {
        const int will[] = {1 + pair / 8, 1 + pair % 8};
        unsigned long ways[2] = {0};
        for (int cast = 0; cast < 36; cast++) {
            int first = cast / 6 < will[0] ? 1 + cast / 6 : 0;
            int second = cast % 6 < will[1] ? 1 + cast % 6 : 0;
            ways[0] += first > second;
            ways[1] += second > first;
        }
        json_t *reply = initiative(text_format(arena, "{'will':[%d,%d]}", will[0], will[1]));
        ck_assert_str_eq(
            at(reply, "/odds/wins/0/exact"),
            text_format(arena, "'%s'", chance_of(arena, ways[0], ways[0] + ways[1]).exact));
        assert_chances_sum_to_one(reply, "/odds/wins");
    }
}

START_TEST(b11_a_die_buys_an_order_for_any_unit_that_it_suits)
{
    json_t *reply = four_units_roll("2,4,3,5");
    ck_assert_str_eq(chances_at(reply, "/odds/orders"), "1/81 8/81 8/27 19/48 85/432");
    ck_assert_str_eq(at(reply, "/result/orders"), "3");
    ck_assert_str_eq(at(reply, "/result/dice/1"), "{'serves':[2],'unit':2}");
    ck_assert_str_eq(at(reply, "/result/dice/3"), "{'serves':[],'unit':null}");
    ck_assert_str_eq(at(four_units_roll("5,6,5,6"), "/result/orders"), "0");
}

START_TEST(b11_a_unit_takes_three_orders_at_most)
{
    ck_assert_str_eq(at(four_units_roll("4,4,4,4"), "/result/orders"), "3");
}

START_TEST(b11_a_one_can_fail_and_a_six_can_succeed)
{
    ck_assert_str_eq(
        chances_at(command("'units':[{'will':1}],'holding_initiative':true"), "/odds/orders"), "1");
    ck_assert_str_eq(chances_at(command("'units':[{'will':6}]"), "/odds/orders"), "0 1");
}

START_TEST(b11_a_general_alone_adds_a_die)
{
    json_t *reply =
        command("'units':[{'will':3},{'will':3}],'general_alone':true,'roll_for_me':true");
    ck_assert_str_eq(at(reply, "/dice"), "3");
    ck_assert_str_eq(at(reply, "/result/roll"), "[1,2,3]");
    ck_assert_str_eq(at(four_units_roll("1,2,3"), "/code"), "'wrong_dice'");
    ck_assert_str_eq(at(four_units_roll(""), "/code"), "'wrong_dice'");
    ck_assert_str_eq(at(four_units_roll("0,1,2,3"), "/code"), "'wrong_dice'");
    ck_assert_str_eq(at(four_units_roll("1,2,3,7"), "/pointer"), "'/roll/3'");
}

START_TEST(b12_ranks_after_the_first_ignore_stress)
{
    ck_assert_str_eq(will_of("'stress':2,'stress_spent':2", ""), "1");
    ck_assert_str_eq(will_of("'ranks':3,'stress':3,'stress_spent':1", ""), "2");
    ck_assert_str_eq(will_of("'ranks':5,'stress':1", ""), "3");
    ck_assert_str_eq(
        at(command("'units':[{'will':3,'ranks':3,'stress':3,'stress_spent':2}]"), "/code"),
        "'stress_ignored'");
}

START_TEST(b13_each_modifier_applies_past_its_boundary)
{
    static const char *const cases[][3] = {
        {"'enemy_distance':8", "", "3"},
        {"'enemy_distance':8.5", "", "4"},
        {"'enemy_distance':12", "", "4"},
        {"'enemy_distance':12.5", "", "5"},
        {"'dread':'closer'", "", "2"},
        {"'dread':'away'", "", "4"},
        {"'commander_distance':8", "", "3"},
        {"'commander_distance':9", "", "2"},
        {"'commander_distance':30", ",'commander_in_chief':true", "3"},
        {"'with_commander':true", "", "4"},
        {"'stress':3,'stress_spent':3,'dread':'closer'", ",'holding_initiative':true", "-2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(will_of(cases[i][0], cases[i][1]), cases[i][2]);
}

START_TEST(b13_is_explained_a_modifier_to_a_line)
{
    ck_assert_str_eq(
        at(command("'units':[{'name':'Guard','will':4,'dread':'away'}],'holding_initiative':true"),
           "/explanation"),
        "['Guard: Will 4','Guard: +1 for moving away from Dread, making 5','Guard: -1 for holding "
        "the initiative, making 4','A die for each unit: 1']");
}

START_TEST(b14_a_group_order_needs_the_lowest_will)
{
    ck_assert_str_eq(at(four_units_roll("4,4,3,4"), "/result/group_orders"), "1");
    ck_assert_str_eq(at(four_units_roll("1,1,1,1"), "/result/group_orders"), "3");
    ck_assert_str_eq(chances_at(command(four_units), "/odds/group_orders"), "1/16 1/4 3/8 5/16");
}

START_TEST(b14_only_skirmishers_join_another_type)
{
    ck_assert_str_eq(at(command("'units':[{'will':3,'type':'cavalry'},{'will':3,'type':'"
                                "skirmishers'}],'roll':[1,1]"),
                        "/result/group_orders"),
                     "2");
    ck_assert_str_eq(
        at(command(
               "'units':[{'will':3,'type':'cavalry'},{'will':3,'type':'monsters'}],'roll':[1,1]"),
           "/result/group_orders"),
        "0");
}

enum { SMALL_GROUP = 3, SMALL_POOL = 4 };

/* Tries every way of giving out the dice from `die` on. */
static int most_orders(const BowPool *pool, const int *roll, size_t die, int *orders)
{
    if (die == SMALL_POOL)
        return 0;
    int most = most_orders(pool, roll, die + 1, orders);
    for (size_t unit = 0; unit < SMALL_GROUP; unit++) {
        if (unit >= pool->units || pool->will[unit] < roll[die] || orders[unit] == 3)
            continue;
        orders[unit]++;
        int bought = 1 + most_orders(pool, roll, die + 1, orders);
        orders[unit]--;
        most = bought > most ? bought : most;
    }
    return most;
}

START_TEST(order_odds_and_assignments_equal_brute_force)
{
    for (int trial = 0; trial < 20; trial++) {
        const int will[] = {seeded_between(-1, 7), seeded_between(0, 4), seeded_between(0, 3)};
        const BowPool pool = {will, (size_t)seeded_between(1, 3), SMALL_POOL, true};
        unsigned long ways[5] = {0};
        for (int cast = 0; cast < 6 * 6 * 6 * 6; cast++) {
            const int roll[] = {1 + cast % 6, 1 + cast / 6 % 6, 1 + cast / 36 % 6, 1 + cast / 216};
            int most = most_orders(&pool, roll, 0, (int[3]){0});
            if (bow_assign_dice(arena, &pool, roll, (int[4]){0}) != most)
                ck_abort_msg("trial %d, throw %d", trial, cast);
            ways[most]++;
        }
        Tally tally = bow_orders_tally(arena, &pool);
        for (size_t orders = 0; orders < COUNT_OF(ways); orders++)
            ck_assert_uint_eq(mpz_get_ui(tally.ways[orders]), ways[orders]);
    }
}

START_TEST(more_will_never_lowers_a_chance)
{
    for (int trial = 0; trial < 50; trial++) {
        int will[12];
        const BowPool pool = {will, (size_t)seeded_between(1, 12), 12, true};
        for (size_t unit = 0; unit < COUNT_OF(will); unit++)
            will[unit] = seeded_between(0, 6);
        Tally before = bow_orders_tally(arena, &pool);
        will[seeded_between(0, (int)pool.units - 1)]++;
        Tally after = bow_orders_tally(arena, &pool);
        for (size_t least = 0; least <= pool.dice; least++)
            ck_assert(tally_at_least(arena, after, least).value.value >=
                      tally_at_least(arena, before, least).value.value);
    }
}

START_TEST(the_largest_group_has_exact_odds_and_a_larger_is_refused)
{
    const char *units = repeated("{'will':3},", 29);
    json_t *reply =
        command(text_format(arena, "'units':[%s{'will':3}],'general_alone':true", units));
    ck_assert_str_eq(at(reply, "/odds/orders/31/exact"), "'1/2147483648'");
    assert_chances_sum_to_one(reply, "/odds/orders");
    assert_chances_sum_to_one(reply, "/odds/group_orders");
    ck_assert_str_eq(at(command(text_format(arena, "'units':[%s{},{}]", units)), "/pointer"),
                     "'/units'");
}

START_TEST(b18_a_broken_group_counts_whole)
{
    json_t *reply =
        breaking("{'groups':[{'size':4,'lost':2},{'size':4,'lost':1},{'size':3,'lost':1}]}");
    ck_assert_str_eq(at(reply, "/groups_broken"), "[true,false,false]");
    ck_assert_str_eq(at(reply, "/counted_lost"), "6");
    ck_assert_str_eq(at(reply, "/army_broken"), "true");
    ck_assert_str_eq(at(breaking("{'groups':[{'size':4,'lost':2},{'size':4}]}"), "/army_broken"),
                     "true");
    ck_assert_str_eq(at(breaking("{'groups':[{'size':4,'lost':2},{'size':5}]}"), "/army_broken"),
                     "false");
    ck_assert_str_eq(at(breaking("{'groups':[{'size':4,'lost':5}]}"), "/pointer"),
                     "'/groups/0/lost'");
}

START_TEST(b18_losses_are_measured_as_the_house_rule_says)
{
    static const char *const cases[][3] = {
        {"units", "3", "1"}, {"models", "44", "13"}, {"points", "350", "350"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *reply = breaking(text_format(
            arena,
            "{'options':{'break_by':'%s'},'groups':[{'units':[{'models':4,'lost':4,'points':200},{'"
            "models':20,'lost':9,'points':100},{'models':20,'points':50}]}]}",
            cases[i][0]));
        ck_assert_str_eq(at(reply, "/size"), cases[i][1]);
        ck_assert_str_eq(at(reply, "/counted_lost"), cases[i][2]);
    }
}

TESTS("book of war tools", b8_the_higher_success_wins_the_initiative,
      b8_odds_equal_a_count_of_every_throw, b11_a_die_buys_an_order_for_any_unit_that_it_suits,
      b11_a_unit_takes_three_orders_at_most, b11_a_one_can_fail_and_a_six_can_succeed,
      b11_a_general_alone_adds_a_die, b12_ranks_after_the_first_ignore_stress,
      b13_each_modifier_applies_past_its_boundary, b13_is_explained_a_modifier_to_a_line,
      b14_a_group_order_needs_the_lowest_will, b14_only_skirmishers_join_another_type,
      order_odds_and_assignments_equal_brute_force, more_will_never_lowers_a_chance,
      the_largest_group_has_exact_odds_and_a_larger_is_refused, b18_a_broken_group_counts_whole,
      b18_losses_are_measured_as_the_house_rule_says)
