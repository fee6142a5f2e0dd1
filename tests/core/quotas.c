#include "tests/core/armies.h"

static const char *violations_under(const char *members, int points_limit, const char *units)
{
    const char *list =
        text_format(arena, "{'points_limit':%d,'groups':[{'units':[%s]}]}", points_limit, units);
    return violations_of(mustered("plain", list, (Muster){catalogue_of("plain", members)}));
}

/* Guns cost 25 each. */
static const char *with_guns(const char *limit, int points_limit, int guns)
{
    const char *members =
        text_format(arena, "'entries':[{'name':'Gun','points':25,'limit':%s}]", limit);
    return violations_under(members, points_limit,
                            guns ? repeated(",{'entry':'gun'}", guns) + 1 : "");
}

START_TEST(the_first_unit_past_the_most_is_pointed_at)
{
    ck_assert_str_eq(with_guns("{'most':2}", 0, 2), "");
    ck_assert_str_eq(with_guns("{'most':2}", 0, 4), "too_many /groups/0/units/2");
}

START_TEST(a_most_of_nought_forbids_it)
{
    ck_assert_str_eq(with_guns("{'most':0}", 0, 1), "too_many /groups/0/units/0");
}

START_TEST(the_least_must_be_reached)
{
    ck_assert_str_eq(with_guns("{'least':2}", 0, 2), "");
    ck_assert_str_eq(with_guns("{'least':2}", 0, 1), "too_few");
    ck_assert_str_eq(with_guns("{'least':1}", 0, 0), "too_few");
}

START_TEST(a_share_may_be_met_exactly_and_is_not_rounded)
{
    ck_assert_str_eq(with_guns("{'most_percent':25}", 200, 2), "");
    ck_assert_str_eq(with_guns("{'most_percent':25}", 199, 2), "over_share /groups/0/units/1");
    ck_assert_str_eq(with_guns("{'least_percent':25}", 200, 2), "");
    ck_assert_str_eq(with_guns("{'least_percent':25}", 201, 2), "under_share");
}

START_TEST(shares_mean_nothing_without_a_points_limit)
{
    ck_assert_str_eq(with_guns("{'least_percent':10,'most_percent':25}", 0, 3), "");
}

static const char battery[] =
    "'entries':[{'name':'Gun','category':'Artillery'},{'name':'Mortar','category':'artillery'},"
    "{'name':'Foot'}],'limits':[{'category':'ARTILLERY','limit':{'most':2}}]";

START_TEST(a_category_counts_all_its_entries_and_no_others)
{
    const char *units = "{'entry':'gun'},{'entry':'foot'},{'entry':'mortar'},{'entry':'gun'}";
    ck_assert_str_eq(violations_under(battery, 0, units), "too_many /groups/0/units/3");
}

START_TEST(a_line_of_several_units_counts_as_them_all)
{
    ck_assert_str_eq(violations_under(battery, 0, "{'entry':'gun','count':2}"), "");
    ck_assert_str_eq(violations_under(battery, 0, "{'entry':'gun','count':3}"),
                     "too_many /groups/0/units/0");
}

TESTS("quotas", the_first_unit_past_the_most_is_pointed_at, a_most_of_nought_forbids_it,
      the_least_must_be_reached, a_share_may_be_met_exactly_and_is_not_rounded,
      shares_mean_nothing_without_a_points_limit, a_category_counts_all_its_entries_and_no_others,
      a_line_of_several_units_counts_as_them_all)
