#include "tests/core/tools.h"

#define FORWARD "{'units': [{'x': 40, 'y': 15}]}"
#define OFF_TABLE "{'off_table': true, 'units': [{}]}"

static json_t *deploy(const char *role, double length, const char *divisions)
{
    return call_tool("field-of-battle", "deployment",
                     text_format(arena,
                                 "{'table': {'length': %g, 'depth': 72}, 'role': '%s',"
                                 " 'divisions': [%s]}",
                                 length, role, divisions));
}

static bool in_zone(const char *role, double length, double x, double y)
{
    json_t *reply =
        deploy(role, length, text_format(arena, "{'units': [{'x': %g, 'y': %g}]}, " FORWARD, x, y));
    return text_equal(at(reply, "/legal"), "true");
}

/* The code of a defender's only violation. */
static const char *fault_in(const char *divisions)
{
    json_t *reply = deploy("defender", 144, divisions);
    ck_assert_str_eq(at(reply, "/violations/1"), "missing");
    return at(reply, "/violations/0/code");
}

START_TEST(f9_a_short_table_widens_only_the_defenders_zone)
{
    ck_assert_str_eq(at(deploy("defender", 144, ""), "/zone"), "{'depth':24,'flank':18,'rear':8}");
    ck_assert_str_eq(at(deploy("defender", 143.5, ""), "/zone"),
                     "{'depth':24,'flank':12,'rear':8}");
    ck_assert_str_eq(at(deploy("attacker", 96, ""), "/zone"), "{'depth':18,'flank':18,'rear':6}");
}

START_TEST(f9_the_zone_includes_its_edges)
{
    ck_assert(in_zone("defender", 144, 18, 24));
    ck_assert(in_zone("defender", 144, 126, 0));
    ck_assert(!in_zone("defender", 144, 17.99, 12));
    ck_assert(!in_zone("defender", 144, 126.01, 12));
    ck_assert(!in_zone("defender", 144, 60, 24.01));
    ck_assert(!in_zone("defender", 144, 60, -0.01));
    ck_assert(!in_zone("attacker", 144, 60, 18.01));
}

START_TEST(f9_the_far_edge_is_inside_on_a_table_of_any_length)
{
    for (int tenths = 1200; tenths < 1500; tenths++)
        ck_assert(in_zone("attacker", tenths / 10.0, (tenths - 180) / 10.0, 10));
}

START_TEST(f9_a_violation_names_the_unit_and_the_way_back)
{
    json_t *reply = deploy("defender", 96, FORWARD ", {'units': [{'x': 11, 'y': 20}]}");
    ck_assert_str_eq(
        at(reply, "/violations"),
        "[{'code':'outside_zone','severity':'error','pointer':'/divisions/1/units/0',"
        "'detail':'Unit 1 of division 2 is outside the zone. Put it at least 12 inches "
        "from the left edge.'}]");
}

START_TEST(f10_half_may_stand_at_the_rear_and_it_is_not_rounded_up)
{
    ck_assert_str_eq(fault_in("{'units': [{'x': 40, 'y': 8}]}, " FORWARD), "missing");
    ck_assert_str_eq(fault_in("{'units': [{'x': 40, 'y': 8}, {'x': 50}]}, " FORWARD),
                     "'too_many_at_rear'");
    ck_assert_str_eq(fault_in("{'units': [{'x': 40, 'y': 8.1}, {'x': 50}]}, " FORWARD), "missing");
}

START_TEST(f10_the_rear_strip_runs_the_whole_baseline)
{
    json_t *reply = deploy("defender", 144, "{'units': [{'x': 1, 'y': 1}]}");
    ck_assert_str_eq(at(reply, "/violations/1/code"), "'too_many_at_rear'");
}

START_TEST(f10_units_off_table_count_only_in_the_total)
{
    json_t *reply = deploy("defender", 144, "{'units': [{'x': 40, 'y': 1}]}, " OFF_TABLE);
    ck_assert_str_eq(at(reply, "/at_rear"), "{'count':1,'total':2,'most':1}");
}

START_TEST(a_unit_still_to_be_placed_counts_only_in_the_total)
{
    ck_assert_str_eq(fault_in("{'units': [{'x': 40, 'y': 1}, {'unplaced': true}]}"), "missing");
}

START_TEST(f11_a_quarter_may_be_off_table_and_it_is_not_rounded_up)
{
    ck_assert_str_eq(fault_in(FORWARD "," FORWARD "," FORWARD "," OFF_TABLE), "missing");
    ck_assert_str_eq(fault_in(FORWARD "," FORWARD "," OFF_TABLE), "'too_many_off_table'");
}

TESTS("field of battle deployment", f9_a_short_table_widens_only_the_defenders_zone,
      f9_the_zone_includes_its_edges, f9_the_far_edge_is_inside_on_a_table_of_any_length,
      f9_a_violation_names_the_unit_and_the_way_back,
      f10_half_may_stand_at_the_rear_and_it_is_not_rounded_up,
      f10_the_rear_strip_runs_the_whole_baseline, f10_units_off_table_count_only_in_the_total,
      a_unit_still_to_be_placed_counts_only_in_the_total,
      f11_a_quarter_may_be_off_table_and_it_is_not_rounded_up)
