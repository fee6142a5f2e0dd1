#include "core/dice/roller.h"
#include "tests/core/shorthand.h"

static const int d4_and_d10[] = {4, 10};

static int roll_highest(void *context, int sides)
{
    (void)context;
    return sides;
}

static const char *thrown(Throw dice)
{
    int *faces;
    const Error *error = throw_faces(arena, &dice, &(Roller){roll_highest}, d4_and_d10, 2, &faces);
    return error ? text_format(arena, "%s %s", error->code, faults_of(error))
                 : text_format(arena, "%d %d", faces[0], faces[1]);
}

START_TEST(a_throw_is_made_by_giving_dice_or_asking_for_them)
{
    ck_assert(!throw_is_made(&(Throw){0}));
    ck_assert(throw_is_made(&(Throw){(int[]){1}, 1}));
    ck_assert(throw_is_made(&(Throw){.roll_for_me = true}));
}

START_TEST(the_roller_is_asked_for_each_die)
{
    ck_assert_str_eq(thrown((Throw){.roll_for_me = true}), "4 10");
}

START_TEST(real_dice_come_before_the_roller)
{
    ck_assert_str_eq(thrown((Throw){(int[]){1, 7}, 2, .roll_for_me = true}), "1 7");
}

START_TEST(a_roll_has_as_many_dice_as_are_needed)
{
    ck_assert_str_eq(thrown((Throw){(int[]){1}, 1}),
                     "wrong_dice /roll This takes 2 dice, and the roll has 1.");
    ck_assert_str_eq(thrown((Throw){(int[]){1, 1, 1}, 3}),
                     "wrong_dice /roll This takes 2 dice, and the roll has 3.");
}

START_TEST(a_die_shows_only_the_faces_it_has)
{
    ck_assert_str_eq(thrown((Throw){(int[]){4, 10}, 2}), "4 10");
    ck_assert_str_eq(thrown((Throw){(int[]){5, 10}, 2}), "wrong_dice /roll/0 A d4 cannot show 5.");
    int *faces;
    ck_assert_str_eq(faults_of(throw_d6(arena, &(Throw){(int[]){6, 7}, 2}, NULL, 2, &faces)),
                     "/roll/1 A d6 cannot show 7.");
}

TESTS("roller", a_throw_is_made_by_giving_dice_or_asking_for_them, the_roller_is_asked_for_each_die,
      real_dice_come_before_the_roller, a_roll_has_as_many_dice_as_are_needed,
      a_die_shows_only_the_faces_it_has)
