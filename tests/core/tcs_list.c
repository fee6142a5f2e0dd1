#include "core/rulesets/tcs/check.h"
#include "tests/core/shorthand.h"

#define FOOT "{'type':'infantry'}"
#define TRUCKS "{'type':'light_transport'}"

static const ListCheck *check(const char *brigades)
{
    const char *list = text_format(arena, "{'points_limit':10,'brigades':[%s]}", brigades);
    return tcs_check(arena, &tcs_modern_types, decoded(&tcs_list_spec, list));
}

static const char *brigade(int number, const char *battalions)
{
    return text_format(arena, "{'number':%d,'battalions':[%s]}", number, battalions);
}

static const char *battalion(const char *duty, const char *units)
{
    return text_format(arena, "{'duty':'%s','units':[%s]}", duty, units);
}

static const char *foot(size_t companies)
{
    return text_format(arena, "%s" FOOT, repeated(FOOT ",", companies - 1));
}

static const char *numbers(const char *brigades)
{
    const Sheet *sheet = &check(brigades)->sheet;
    const char *text = "";
    for (size_t i = 0; i < sheet->lines_count; i++)
        text = text_format(arena, "%s %d", text, sheet->lines[i].number);
    return text + 1;
}

static const char *faults(const char *brigades)
{
    const ListCheck *found = check(brigades);
    const char *text = found->legal ? "legal" : "illegal";
    for (size_t i = 0; i < found->violations_count; i++)
        text = text_format(arena, "%s, %s %s", text, found->violations[i].code,
                           found->violations[i].pointer);
    return text;
}

static const char *faults_of_units(const char *units)
{
    return faults(brigade(23, battalion("line", units)));
}

START_TEST(t5_numbers_the_tree)
{
    const char *battalions = "{'units':[" FOOT "," TRUCKS "," FOOT "," TRUCKS "]},"
                             "{'duty':'support','units':[" TRUCKS "," FOOT "]},"
                             "{'units':[{'type':'armored'},{'type':'mobile_fuel'}]},"
                             "{'duty':'special','units':[" FOOT "]}";
    ck_assert_str_eq(numbers(brigade(23, battalions)),
                     "23 231 2311 2310 2312 2313 230 2301 2302 232 2321 2320 239 2391");
}

START_TEST(t5_two_support_groups_share_their_numbers)
{
    const char *support = battalion("support", FOOT);
    ck_assert_str_eq(numbers(brigade(999, text_format(arena, "%s,%s", support, support))),
                     "999 9990 99901 9990 99902");
}

START_TEST(t5_a_brigade_follows_the_one_before_and_repeats_none)
{
    ck_assert_str_eq(numbers("{},{'number':23},{}"), "1 23 24");
    ck_assert_str_eq(
        faults(text_format(arena, "%s,{'number':4},{}", brigade(5, battalion("line", FOOT)))),
        "illegal, duplicate_number /brigades/2");
}

START_TEST(t5_numbers_run_out)
{
    ck_assert_str_eq(faults_of_units(text_format(arena, "%s," TRUCKS, foot(9))), "legal");
    ck_assert_str_eq(faults_of_units(foot(10)),
                     "illegal, too_many_companies /brigades/0/battalions/0/units/9");
    ck_assert_str_eq(faults(brigade(1, battalion("support", foot(10)))), "legal");
    const char *last = battalion("line", FOOT);
    ck_assert_str_eq(faults(brigade(1, text_format(arena, "%s%s", repeated("{},", 7), last))),
                     "legal");
    ck_assert_str_eq(faults(brigade(1, text_format(arena, "%s%s", repeated("{},", 8), last))),
                     "illegal, too_many_battalions /brigades/0/battalions/8");
}

START_TEST(t6_no_unit_is_999)
{
    ck_assert_str_eq(faults(brigade(9, battalion("special", foot(9)))),
                     "illegal, reserved_number /brigades/0/battalions/0/units/8");
}

START_TEST(an_army_has_units_of_known_types)
{
    ck_assert_str_eq(faults("{}"), "illegal, no_units /brigades");
    ck_assert_str_eq(faults_of_units("{'type':'dragon'}"),
                     "illegal, unit_type /brigades/0/battalions/0/units/0");
}

START_TEST(warns_of_a_gun_that_nothing_can_carry)
{
    ck_assert_str_eq(faults_of_units("{'type':'mortar'}," FOOT),
                     "legal, needs_transport /brigades/0/battalions/0/units/0");
    ck_assert_str_eq(faults_of_units("{'type':'mortar'}," TRUCKS), "legal");
    ck_assert_str_eq(faults_of_units("{'type':'heavy_artillery'}"), "legal");
}

START_TEST(points_stay_within_the_limit)
{
    ck_assert_str_eq(faults_of_units("{'type':'scout','points':10}"), "legal");
    ck_assert_str_eq(faults_of_units("{'type':'scout','points':11}"),
                     "illegal, over_points /points_limit");
}

TESTS("tcs list", t5_numbers_the_tree, t5_two_support_groups_share_their_numbers,
      t5_a_brigade_follows_the_one_before_and_repeats_none, t5_numbers_run_out, t6_no_unit_is_999,
      an_army_has_units_of_known_types, warns_of_a_gun_that_nothing_can_carry,
      points_stay_within_the_limit)
