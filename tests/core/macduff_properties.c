#include "core/rulesets/macduff/shooting.h"
#include "tests/core/shorthand.h"

enum { TRIALS = 100 };

/* In range, and with at most 2 * most * most dice. */
static MacShooting any_shooting(int most)
{
    MacShooting shooting = {.target_unit_given = true};
    shooting.weapon = (MacWeapon)seeded_between(MAC_MUSKET, MAC_CANISTER);
    shooting.figures = seeded_between(0, 8 * most + 3);
    shooting.guns = seeded_between(0, most);
    shooting.volleys = seeded_between(1, most);
    shooting.shaken = seeded_between(0, 3) == 0;
    shooting.target = seeded_between(0, 2) ? MAC_NORMAL_TARGET : MAC_DIFFICULT_TARGET;
    shooting.range.value =
        mac_inches(MAC_SCALE_STANDARD, seeded_between(0, mac_range_yards(shooting.weapon)));
    shooting.target_unit.start = seeded_between(1, 6 * most);
    shooting.target_unit.figures = seeded_between(1, shooting.target_unit.start);
    return shooting;
}

static MacFire fire_of(const MacShooting *shooting)
{
    MacFire fire;
    ck_assert_ptr_null(mac_shoot(arena, NULL, shooting, &fire));
    return fire;
}

static void chance_of_at_least(mpq_t sum, const MacOdds *odds, size_t least)
{
    mpq_t chance;
    mpq_init(chance);
    mpq_set_ui(sum, 0, 1);
    for (size_t hits = least; hits < odds->hits_count; hits++) {
        mpq_set_str(chance, odds->hits[hits].exact, 10);
        mpq_add(sum, sum, chance);
    }
    mpq_clear(chance);
}

START_TEST(chances_sum_to_one)
{
    mpq_t sum;
    mpq_init(sum);
    for (int trial = 0; trial < TRIALS; trial++) {
        MacShooting shooting = any_shooting(6);
        MacOdds odds = fire_of(&shooting).odds;
        chance_of_at_least(sum, &odds, 0);
        ck_assert_int_eq(mpq_cmp_ui(sum, 1, 1), 0);
    }
    mpq_clear(sum);
}

/* Steps through every throw, as an odometer does. False after the last. */
static bool next_throw(int *faces, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (faces[i]++ < D6)
            return true;
        faces[i] = 1;
    }
    return false;
}

START_TEST(odds_equal_rolling_every_throw)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        MacShooting shooting = any_shooting(1);
        MacFire fire = fire_of(&shooting);
        int faces[] = {1, 1};
        unsigned long ways[2 * COUNT_OF(faces) + 1] = {0};
        unsigned long shaken = 0;
        unsigned long throws = 0;
        shooting.dice = (Throw){faces, (size_t)fire.dice, .roll_for_me = true};
        do {
            MacResult result = fire_of(&shooting).result;
            ck_assert_uint_lt((size_t)result.hits, fire.odds.hits_count);
            ways[result.hits]++;
            shaken += result.shaken;
            throws++;
        } while (next_throw(faces, (size_t)fire.dice));

        for (size_t hits = 0; hits < fire.odds.hits_count; hits++)
            ck_assert_str_eq(fire.odds.hits[hits].exact,
                             chance_of(arena, ways[hits], throws).exact);
        ck_assert_str_eq(fire.odds.shaken.exact, chance_of(arena, shaken, throws).exact);
    }
}

static void assert_no_worse(const MacShooting *better, const MacOdds *before)
{
    MacOdds after = fire_of(better).odds;
    mpq_t was;
    mpq_t is;
    mpq_inits(was, is, NULL);
    for (size_t hits = 1; hits < before->hits_count; hits++) {
        chance_of_at_least(was, before, hits);
        chance_of_at_least(is, &after, hits);
        ck_assert_int_ge(mpq_cmp(is, was), 0);
    }
    mpq_clears(was, is, NULL);
    ck_assert_double_ge(after.shaken.value.value, before->shaken.value.value);
}

START_TEST(a_bonus_never_lowers_a_chance)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const MacShooting plain = any_shooting(3);
        MacOdds before = fire_of(&plain).odds;
        MacShooting better[] = {plain, plain, plain, plain, plain, plain};
        better[0].shaken = false;
        better[1].target = MAC_NORMAL_TARGET;
        better[2].range.value /= 2;
        better[3].figures++;
        better[4].guns++;
        better[5].volleys++;
        for (size_t i = 0; i < COUNT_OF(better); i++)
            assert_no_worse(&better[i], &before);
    }
}

TESTS("macduff properties", chances_sum_to_one, odds_equal_rolling_every_throw,
      a_bonus_never_lowers_a_chance)
