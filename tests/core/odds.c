#include "core/dice/odds.h"
#include "tests/core/shorthand.h"

static const int coin[] = {0, 1};
static const int d6[] = {1, 2, 3, 4, 5, 6};

static const char *distribution(Tally tally)
{
    size_t count;
    const Chance *chances = tally_distribution(arena, tally, &count);
    const char *text = chances[0].exact;
    for (size_t i = 1; i < count; i++)
        text = text_format(arena, "%s %s", text, chances[i].exact);
    return text;
}

START_TEST(a_chance_is_in_lowest_terms)
{
    ck_assert_str_eq(chance_of(arena, 38, 48).exact, "19/24");
    ck_assert_str_eq(chance_of(arena, 0, 6).exact, "0");
    ck_assert_str_eq(chance_of(arena, 6, 6).exact, "1");
}

START_TEST(a_value_is_rounded_to_the_nearest_millionth)
{
    ck_assert_double_eq(chance_of(arena, 19, 24).value.value, 0.791667);
    ck_assert_double_eq(chance_of(arena, 1, 3).value.value, 0.333333);
    ck_assert_double_eq(chance_of(arena, 1, 2000000).value.value, 0.000001);
    ck_assert_double_eq(chance_of(arena, 1, 2000001).value.value, 0);
}

START_TEST(dice_are_added_together)
{
    ck_assert_str_eq(distribution(tally_of_dice(arena, d6, 6, 2)),
                     "0 0 1/36 1/18 1/12 1/9 5/36 1/6 5/36 1/9 1/12 1/18 1/36");
}

START_TEST(no_dice_or_blank_dice_certainly_count_nothing)
{
    ck_assert_str_eq(distribution(tally_of_dice(arena, d6, 6, 0)), "1");
    ck_assert_str_eq(distribution(tally_of_dice(arena, (int[]){0, 0}, 2, 5)), "1");
}

START_TEST(a_cap_gathers_the_counts_above_it)
{
    Tally coins = tally_of_dice(arena, coin, 2, 3);
    ck_assert_str_eq(distribution(tally_capped(arena, coins, 2)), "1/8 3/8 1/2");
    ck_assert_str_eq(distribution(tally_capped(arena, coins, 9)), "1/8 3/8 3/8 1/8");
}

START_TEST(at_least_includes_the_count_itself)
{
    Tally dice = tally_of_dice(arena, d6, 6, 2);
    ck_assert_str_eq(tally_at_least(arena, dice, 0).exact, "1");
    ck_assert_str_eq(tally_at_least(arena, dice, 7).exact, "7/12");
    ck_assert_str_eq(tally_at_least(arena, dice, 13).exact, "0");
}

START_TEST(ways_may_be_too_many_for_a_double)
{
    Tally coins = tally_of_dice(arena, coin, 2, 1101);
    ck_assert_str_eq(tally_at_least(arena, coins, 551).exact, "1/2");
    ck_assert_double_eq(tally_mean(coins).value, 550.5);
}

START_TEST(a_tally_equals_listing_every_throw)
{
    enum { SIDES = 4, DICE = 5, THROWS = 1024, BEST = 3 };
    for (int trial = 0; trial < 50; trial++) {
        int scores[SIDES];
        for (int face = 0; face < SIDES; face++)
            scores[face] = seeded_between(0, BEST);
        Tally listed = tally_new(arena, DICE * BEST + 1);
        for (int throw = 0; throw < THROWS; throw ++) {
            int total = 0;
            for (int die = 0, rest = throw; die < DICE; die++, rest /= SIDES)
                total += scores[rest % SIDES];
            mpz_add_ui(listed.ways[total], listed.ways[total], 1);
        }
        ck_assert_str_eq(distribution(tally_of_dice(arena, scores, SIDES, DICE)),
                         distribution(listed));
    }
}

TESTS("odds", a_chance_is_in_lowest_terms, a_value_is_rounded_to_the_nearest_millionth,
      dice_are_added_together, no_dice_or_blank_dice_certainly_count_nothing,
      a_cap_gathers_the_counts_above_it, at_least_includes_the_count_itself,
      ways_may_be_too_many_for_a_double, a_tally_equals_listing_every_throw)
