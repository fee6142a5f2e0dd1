#include "core/records/ratings.h"
#include "core/records/win_rate.h"
#include "tests/core/shorthand.h"

#include <math.h>
#include <string.h>

static Appearance log_of_games[4000];
static size_t logged;

/* Each letter is a player, and each space begins another side. */
static void play(const char *date, const char *sides, Result first)
{
    static const Result other[] = {
        [RESULT_WIN] = RESULT_LOSS, [RESULT_DRAW] = RESULT_DRAW, [RESULT_LOSS] = RESULT_WIN};
    const char *battle = text_format(arena, "%zu", logged);
    for (int side = 0; *sides; sides++) {
        if (*sides == ' ')
            side++;
        else
            log_of_games[logged++] = (Appearance){battle, date, side, side ? other[first] : first,
                                                  text_copy(arena, sides, 1)};
    }
}

static Rating rated(const char *player)
{
    Ratings all = ratings_of(arena, log_of_games, logged);
    for (size_t i = 0; i < all.count; i++)
        if (text_equal(all.items[i].player, player))
            return all.items[i];
    return (Rating){0};
}

START_TEST(a_win_between_equals_moves_each_by_half_of_k)
{
    play("2026-01-01", "a b", RESULT_WIN);
    ck_assert_double_eq(rated("a").rating, 1516);
    ck_assert_double_eq(rated("b").rating, 1484);
}

START_TEST(a_days_games_are_rated_from_the_morning)
{
    play("2026-01-01", "a b", RESULT_WIN);
    play("2026-01-01", "b a", RESULT_LOSS);
    ck_assert_double_eq(rated("a").rating, 1532);
    play("2026-01-02", "a b", RESULT_DRAW);
    ck_assert_double_eq_tol(rated("a").rating, 1529.0855, 1e-4);
    ck_assert_uint_eq(rated("a").days_count, 2);
    ck_assert_int_eq(rated("a").played, 3);
}

START_TEST(a_side_is_rated_by_its_mean_and_each_ally_takes_the_whole_change)
{
    play("2026-01-01", "a b", RESULT_WIN);
    play("2026-01-02", "ab c", RESULT_WIN);
    ck_assert_double_eq(rated("a").rating, 1532);
    ck_assert_double_eq(rated("b").rating, 1500);
    ck_assert_double_eq(rated("c").rating, 1484);
}

START_TEST(three_sides_are_not_rated)
{
    play("2026-01-01", "a b c", RESULT_WIN);
    ck_assert_uint_eq(ratings_of(arena, log_of_games, logged).count, 0);
}

START_TEST(equals_share_a_rank)
{
    play("2026-01-01", "ab cd", RESULT_WIN);
    ck_assert_int_eq(rated("b").rank, 1);
    ck_assert_int_eq(rated("c").rank, 3);
    ck_assert_int_eq(rated("d").rank, 3);
}

START_TEST(the_order_within_a_day_changes_not_one_bit)
{
    enum { DAYS = 30, GAMES = 12 };
    char pairs[DAYS][GAMES][4] = {0};
    for (int day = 0; day < DAYS; day++) {
        for (int game = 0; game < GAMES; game++) {
            int one = seeded_between(0, 4);
            memcpy(pairs[day][game],
                   (char[]){(char)('a' + one), ' ', (char)('a' + (one + seeded_between(1, 4)) % 5)},
                   3);
        }
    }
    double ratings[2];
    for (int backwards = 0; backwards < 2; backwards++) {
        logged = 0;
        for (int day = 0; day < DAYS; day++)
            for (int game = 0; game < GAMES; game++)
                play(text_format(arena, "2026-01-%02d", day + 1),
                     pairs[day][backwards ? GAMES - 1 - game : game], RESULT_WIN);
        ratings[backwards] = rated("a").rating;
    }
    ck_assert_double_ne(ratings[0], FIRST_RATING);
    ck_assert_double_eq(ratings[0], ratings[1]);
}

START_TEST(the_worked_example_ends_on_1601_27)
{
    double change = rating_change(1613, 1609, RESULT_LOSS) +
                    rating_change(1613, 1477, RESULT_DRAW) + rating_change(1613, 1388, RESULT_WIN) +
                    rating_change(1613, 1586, RESULT_WIN) + rating_change(1613, 1720, RESULT_LOSS);
    ck_assert_double_eq_tol(1613 + change, 1601.27, 0.005);
}

/* At each end of the interval, the sample is 1.96 standard errors away. */
START_TEST(a_wilson_interval_solves_its_own_equation)
{
    for (int trial = 0; trial < 500; trial++) {
        int played = seeded_between(2, 5000);
        WinRate rate = win_rate(seeded_between(1, played - 1), played);
        ck_assert_double_eq_tol((rate.rate - rate.low) / sqrt(rate.low * (1 - rate.low) / played),
                                1.959964, 1e-5);
        ck_assert_double_eq_tol(
            (rate.high - rate.rate) / sqrt(rate.high * (1 - rate.high) / played), 1.959964, 1e-5);
    }
}

START_TEST(an_interval_reaches_exactly_none_or_all)
{
    ck_assert_double_eq(win_rate(0, 7).low, 0);
    ck_assert_double_eq(win_rate(7, 7).high, 1);
    ck_assert_double_eq_tol(win_rate(1, 1).low, 0.206549, 1e-6);
}

TESTS("ratings", a_win_between_equals_moves_each_by_half_of_k,
      a_days_games_are_rated_from_the_morning,
      a_side_is_rated_by_its_mean_and_each_ally_takes_the_whole_change, three_sides_are_not_rated,
      equals_share_a_rank, the_order_within_a_day_changes_not_one_bit,
      the_worked_example_ends_on_1601_27, a_wilson_interval_solves_its_own_equation,
      an_interval_reaches_exactly_none_or_all)
