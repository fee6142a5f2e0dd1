#include "core/campaign/standings.h"
#include "tests/core/shorthand.h"

#define RANKED(table, scoring) ranked(table, COUNT_OF(table), scoring)

static const char *ranked(Standing *table, size_t count, const Scoring *scoring)
{
    standings_rank(arena, table, count, scoring);
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = text_format(arena, "%s%s%d %s %d", text, i ? ", " : "", table[i].place,
                           table[i].name, table[i].points);
    return text;
}

START_TEST(a_win_is_three_points_and_a_draw_one)
{
    Standing table[] = {{"a", "Ann", .wins = 2, .draws = 1, .losses = 4}};
    ck_assert_str_eq(RANKED(table, &default_scoring), "1 Ann 7");
    ck_assert_int_eq(table[0].played, 7);
}

START_TEST(ranks_by_points_then_wins)
{
    Standing table[] = {
        {"a", "Ann", .draws = 9}, {"b", "Bob", .wins = 3}, {"c", "Cy", .draws = 10}};
    ck_assert_str_eq(RANKED(table, &default_scoring), "1 Cy 10, 2 Bob 9, 3 Ann 9");
}

START_TEST(level_players_share_a_place_in_order_of_name)
{
    Standing table[] = {{"a", "Zoe", .wins = 1},
                        {"b", "Émile", .wins = 1, .losses = 5},
                        {"c", "Bob", .losses = 1},
                        {"d", "dan", .wins = 1}};
    ck_assert_str_eq(RANKED(table, &default_scoring), "1 dan 3, 1 Émile 3, 1 Zoe 3, 4 Bob 0");
}

START_TEST(a_name_comes_before_a_longer_one_whatever_the_ids)
{
    Standing table[] = {{"0", "Ann B"}, {"f", "Ann"}};
    ck_assert_str_eq(RANKED(table, &default_scoring), "1 Ann 0, 1 Ann B 0");
}

START_TEST(namesakes_keep_one_order)
{
    Standing table[] = {{"b", "Ann"}, {"a", "Ann"}};
    standings_rank(arena, table, COUNT_OF(table), &default_scoring);
    ck_assert_str_eq(table[0].player, "a");
}

START_TEST(points_below_zero_rank_last)
{
    Standing table[] = {
        {"a", "Ann", .losses = 2}, {"b", "Bob", .losses = 1}, {"c", "Cy", .wins = 1}};
    const Scoring harsh = {.win = 2, .loss = -1};
    ck_assert_str_eq(RANKED(table, &harsh), "1 Cy 2, 2 Bob -1, 3 Ann -2");
}

TESTS("standings", a_win_is_three_points_and_a_draw_one, ranks_by_points_then_wins,
      level_players_share_a_place_in_order_of_name,
      a_name_comes_before_a_longer_one_whatever_the_ids, namesakes_keep_one_order,
      points_below_zero_rank_last)
