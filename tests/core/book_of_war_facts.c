#include "tests/core/tools.h"

enum { TRIALS = 60, MOST_GROUPS = 4, LARGEST_GROUP = 5 };

static json_t *check_groups(const char *groups)
{
    return call_tool("book-of-war", "check",
                     text_format(arena, "{'list':{'groups':[%s]}}", groups));
}

static void assert_odds(const char *units, const char *blunder, const char *expected_orders)
{
    json_t *reply = check_groups(text_format(arena, "{'units':[%s]}", units));
    ck_assert_str_eq(at(reply, "/sheet/lines/0/facts/0/exact"), blunder);
    ck_assert_str_eq(fact(reply, "/sheet/lines/0", "expected_orders"), expected_orders);
}

/* With one Will, each die buys an order unless it shows more than that. */
START_TEST(a_groups_odds_are_those_worked_by_hand)
{
    assert_odds("{'will':4}", "'1/3'", "0.666667");
    assert_odds("{'will':3},{'will':3},{'will':3}", "'1/8'", "1.5");
    assert_odds("{'will':6},{'will':6}", "'0'", "2");
}

START_TEST(a_groups_odds_are_those_of_the_command_tool)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Buffer listed = {.arena = arena};
        for (int left = seeded_between(1, 8); left; left--)
            buffer_add_text(&listed, text_format(arena, ",{'will':%d}", seeded_between(1, 6)));
        const char *units = buffer_text(&listed) + 1;
        json_t *tool =
            call_tool("book-of-war", "command", text_format(arena, "{'units':[%s]}", units));
        assert_odds(units, at(tool, "/odds/orders/0/exact"), at(tool, "/odds/expected_orders"));
    }
}

static bool breaks(const int *sizes, const int *lost, int groups)
{
    Buffer listed = {.arena = arena};
    for (int i = 0; i < groups; i++)
        buffer_add_text(&listed, text_format(arena, ",{'size':%d,'lost':%d}", sizes[i], lost[i]));
    const char *request = text_format(arena, "{'groups':[%s]}", buffer_text(&listed) + 1);
    return text_equal(at(call_tool("book-of-war", "break", request), "/army_broken"), "true");
}

/* Counts through every way to spread losses, and returns false after the last. */
static bool next_losses(const int *sizes, int *lost, int groups)
{
    for (int i = 0; i < groups; i++) {
        if (lost[i]++ < sizes[i])
            return true;
        lost[i] = 0;
    }
    return false;
}

static int fewest_by_trying_all(const int *sizes, int groups)
{
    int lost[MOST_GROUPS] = {0};
    int fewest = MOST_GROUPS * LARGEST_GROUP;
    while (next_losses(sizes, lost, groups)) {
        int total = 0;
        for (int i = 0; i < groups; i++)
            total += lost[i];
        if (total < fewest && breaks(sizes, lost, groups))
            fewest = total;
    }
    return fewest;
}

START_TEST(no_fewer_losses_break_an_army_than_it_says)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        int sizes[MOST_GROUPS] = {0};
        int groups = seeded_between(1, MOST_GROUPS);
        Buffer listed = {.arena = arena};
        for (int i = 0; i < groups; i++) {
            sizes[i] = seeded_between(1, LARGEST_GROUP);
            buffer_add_text(&listed,
                            text_format(arena, ",{'units':[%s]}", repeated(",{}", sizes[i]) + 1));
        }
        ck_assert_str_eq(fact(check_groups(buffer_text(&listed) + 1), "/sheet", "fewest_losses"),
                         text_format(arena, "%d", fewest_by_trying_all(sizes, groups)));
    }
}

START_TEST(an_empty_group_has_no_odds_and_breaks_no_army)
{
    json_t *reply = check_groups("{}");
    ck_assert_str_eq(fact(reply, "/sheet/lines/0", "blunder"), "missing");
    ck_assert_str_eq(fact(reply, "/sheet", "fewest_losses"), "missing");
}

START_TEST(a_last_rank_counts_though_it_is_not_full)
{
    json_t *reply = check_groups("{'units':[{'models':11,'files':5,'base_mm':20}]}");
    ck_assert_str_eq(fact(reply, "/sheet/lines/2", "ranks"), "3");
    ck_assert_str_eq(fact(reply, "/sheet/lines/2", "frontage_mm"), "100");
}

TESTS("book of war facts", a_groups_odds_are_those_worked_by_hand,
      a_groups_odds_are_those_of_the_command_tool, no_fewer_losses_break_an_army_than_it_says,
      an_empty_group_has_no_odds_and_breaks_no_army, a_last_rank_counts_though_it_is_not_full)
