#include "tests/core/tools.h"

static json_t *check(const char *list)
{
    return call_tool("tcs", "check", text_format(arena, "{'list':{%s}}", list));
}

START_TEST(t5_a_number_is_short_and_unique)
{
    json_t *reply = check("'units':[{'number':2311,'type':'scout'},{'number':2311,'type':'scout'},"
                          "{'number':100000,'type':'scout'},{'type':'scout'}]");
    ck_assert_str_eq(at(reply, "/legal"), "false");
    ck_assert_str_eq(at(reply, "/violations/0/code"), "'duplicate_number'");
    ck_assert_str_eq(at(reply, "/violations/0/pointer"), "'/units/1'");
    ck_assert_str_eq(at(reply, "/violations/1/code"), "'unit_number'");
    ck_assert_str_eq(at(reply, "/violations/2/code"), "'unit_number'");
}

START_TEST(t6_no_unit_is_999)
{
    ck_assert_str_eq(at(check("'units':[{'number':999,'type':'scout'}]"), "/violations/0/code"),
                     "'reserved_number'");
}

START_TEST(a_type_is_one_of_the_table)
{
    ck_assert_str_eq(at(check("'units':[{'number':1}]"), "/violations/0/code"), "'unit_type'");
}

START_TEST(warns_of_a_gun_that_nothing_can_carry)
{
    json_t *reply = check("'units':[{'number':1,'type':'mortar'}]");
    ck_assert_str_eq(at(reply, "/legal"), "true");
    ck_assert_str_eq(at(reply, "/violations/0/code"), "'needs_transport'");
    reply = check("'units':[{'number':1,'type':'mortar'},{'number':2,'type':'light_transport'}]");
    ck_assert_str_eq(at(reply, "/violations"), "[]");
}

START_TEST(points_stay_within_the_limit)
{
    json_t *reply = check("'points_limit':9,'units':[{'number':1,'type':'scout','points':10}]");
    ck_assert_str_eq(at(reply, "/points"), "10");
    ck_assert_str_eq(at(reply, "/violations/0/code"), "'over_points'");
    reply = check("'points_limit':10,'units':[{'number':1,'type':'scout','points':10}]");
    ck_assert_str_eq(at(reply, "/legal"), "true");
}

TESTS("tcs list", t5_a_number_is_short_and_unique, t6_no_unit_is_999, a_type_is_one_of_the_table,
      warns_of_a_gun_that_nothing_can_carry, points_stay_within_the_limit)
