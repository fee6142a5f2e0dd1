#include "tests/core/maps.h"

#define GIVE(unit, order, rest) "{'side':'blue','unit':" #unit ",'order':'" #order "'" rest "}"
#define assert_at(pointer, expected) ck_assert_str_eq(at(reply, pointer), expected)

static json_t *reply;

/* `map` is the state's other members, each followed by a comma. */
static void plan(const char *map, const char *units, const char *orders)
{
    reply = call_tool(
        "tcs", "plan",
        text_format(arena, "{'state':{%s'units':[%s]},'orders':[%s]}", map, units, orders));
}

START_TEST(plots_a_route_and_counts_its_turns)
{
    plan("", BLUE(1, armored, "[5,5]"), GIVE(1, move, ",'path':[[5,5],[7,6],[7,9]]"));
    assert_at("/prospects/0/route", "[[6,6],[7,6],[7,7],[7,8],[7,9]]");
    assert_at("/prospects/0/turns", "3");
    assert_at("/state/units/0/at", "[5,5]");

    plan("'grid':'hex',", BLUE(1, armored, "[5,5]"), GIVE(1, move, ",'path':[[6,4]]"));
    assert_at("/prospects/0/route", "[[6,5],[6,4]]");
}

START_TEST(returns_a_state_that_keeps_its_impassable_ground)
{
    plan("'impassable':[[9,9]],", BLUE(1, armored, "[5,5]"), "");
    assert_at("/state/impassable", "[[9,9]]");
}

START_TEST(draws_only_the_start_of_a_long_route)
{
    plan("", BLUE(1, infantry, "[1,1],'path':[[1,65535]]"), "");
    assert_at("/prospects/0/turns", "65534");
    assert_at("/prospects/0/route/119", "[1,121]");
    assert_at("/prospects/0/route/120", "missing");
}

START_TEST(an_obstruction_ends_only_a_route_on_the_ground)
{
    plan("'obstructions':[[5,7]],",
         BLUE(1, armored, "[5,5],'path':[[5,8]]") "," BLUE(2, helicopter, "[5,5],'path':[[5,8]]"),
         "");
    assert_at("/prospects/0/route", "[[5,6]]");
    assert_at("/prospects/0/blocked_at", "[5,7]");
    assert_at("/prospects/1/route", "[[5,6],[5,7],[5,8]]");
}

START_TEST(passes_over_a_refused_order_and_obeys_the_rest)
{
    plan("", BLUE(1, mortar, "[5,5]"),
         GIVE(1, move, ",'path':[[6,6]]") "," GIVE(1, fire, ",'target':[9,9]") "," GIVE(2, hold,
                                                                                        ""));
    assert_at("/refusals/0/code", "'needs_transport'");
    assert_at("/refusals/1/order", "2");
    assert_at("/state/units/0/target", "[9,9]");

    plan("", BLUE(999, infantry, "[5,5]"), "");
    assert_at("/code", "'invalid_state'");
}

START_TEST(offers_what_each_unit_could_do_next)
{
    static const char units[] = BLUE(1, light_transport, "[5,5]") "," BLUE(
        2, infantry, "[5,5]") "," BLUE(3, armored, "[5,5]") "," BLUE(4, heavy_artillery, "[0,0]");
    plan("", units, "");
    assert_at("/prospects/0/cargo", "[2]");
    assert_at("/prospects/3/can", "['move','fire']");

    plan("", units, GIVE(1, pick_up, ",'cargo':2") "," GIVE(3, deploy, ",'cells':[[5,5],[5,6]]"));
    assert_at("/prospects/0/can", "['move','drop','mine','obstruct','clear','zone']");
    assert_at("/prospects/1", "{'side':'blue','unit':2,'can':[],'carried':true}");
    assert_at("/prospects/2/can", "['rally','mine','obstruct','clear','zone']");
}

START_TEST(gives_the_cells_of_lines_and_control_zones)
{
    plan("'grid':'hex','zones':[{'side':'blue','name':'a','base':[1,1],'spot':[3,3]},"
         "{'side':'blue','name':'b','shape':'line','base':[1,1],'spot':[2,3]}],",
         "", "");
    assert_at("/overlay/lines", "[{'side':'blue','name':'b','cells':[[1,1],[2,2],[2,3]]}]");
    json_t *overlay = json_object_get(reply, "overlay");
    ck_assert_uint_eq(json_array_size(json_object_get(overlay, "near")), 7);
    ck_assert_uint_eq(json_array_size(json_object_get(overlay, "far")), 19);
}

TESTS("tcs_plan", returns_a_state_that_keeps_its_impassable_ground,
      plots_a_route_and_counts_its_turns, draws_only_the_start_of_a_long_route,
      an_obstruction_ends_only_a_route_on_the_ground,
      passes_over_a_refused_order_and_obeys_the_rest, offers_what_each_unit_could_do_next,
      gives_the_cells_of_lines_and_control_zones)
