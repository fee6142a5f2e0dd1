#include "tests/core/armies.h"

static JudgedArmy limited_to_one(const char *units)
{
    return mustered("plain",
                    text_format(arena, "{'points_limit':1,'groups':[{'units':[%s]}]}", units),
                    (Muster){0});
}

START_TEST(a_line_costs_its_count_times_its_points)
{
    const Sheet *sheet = plain_army("{'count':3,'points':2.5,'stats':'M4'},{'points':-1}").sheet;
    ck_assert_double_eq(sheet->lines[1].points.value, 7.5);
    ck_assert_str_eq(sheet->lines[1].profile, "3 at 2.5 each, M4");
    ck_assert_double_eq(sheet->lines[0].points.value, 6.5);
}

START_TEST(fractions_add_up_as_they_do_on_paper)
{
    ck_assert_double_eq(plain_army("{'points':0.1},{'points':0.2}").sheet->points.value, 0.3);
    JudgedArmy judged = limited_to_one("{'points':0.33},{'points':0.56},{'points':0.11}");
    ck_assert_str_eq(violations_of(judged), "");
}

START_TEST(with_no_fault_its_legality_is_not_known)
{
    ck_assert_int_eq(limited_to_one("{'points':1}").verdict, VERDICT_NOT_CHECKED);
}

START_TEST(a_fraction_over_its_limit_is_illegal)
{
    JudgedArmy judged = limited_to_one("{'points':1.1}");
    ck_assert_int_eq(judged.verdict, VERDICT_ILLEGAL);
    ck_assert_str_eq(judged.violations[0].detail, "The army is 0.1 points over its limit of 1.");
}

TESTS("plain list", a_line_costs_its_count_times_its_points, fractions_add_up_as_they_do_on_paper,
      with_no_fault_its_legality_is_not_known, a_fraction_over_its_limit_is_illegal)
