#include "tests/core/tools.h"

#include <string.h>

#define UNIT(side, number, type, rest)                                                             \
    "{'side':'" side "','number':" #number ",'type':'" #type "','at':" rest "}"
#define BLUE(number, type, rest) UNIT("blue", number, type, rest)
#define RED(number, type, rest) UNIT("red", number, type, rest)
#define ORDER(unit, order, rest) "{'side':'blue','unit':" #unit ",'order':'" #order "'" rest "}"
#define ZONE(shape, base, spot)                                                                    \
    "'side':'blue','name':'watch','shape':'" #shape "','base':" base ",'spot':" spot
#define MAKE_ZONE(shape, base, spot) "{'order':'zone'," ZONE(shape, base, spot) "}"
#define ROW "[[5,4],[5,5],[5,6]]"
#define DEPLOYED BLUE(1, infantry, "[5,5],'deployed':" ROW)
#define HEX "'grid':'hex',"

#define assert_at(pointer, expected) ck_assert_str_eq(at(reply, pointer), expected)
#define assert_refused(units, orders, code)                                                        \
    ck_assert_str_eq(at(play("", units, orders), "/code"), "'" #code "'")

static json_t *reply;

/* `map` is the state's other members, each followed by a comma. */
static json_t *play(const char *map, const char *units, const char *orders)
{
    reply = call_tool(
        "tcs", "turn",
        text_format(arena, "{'state':{%s'units':[%s]},'orders':[%s]}", map, units, orders));
    return reply;
}

/* A side's reports as their values alone, each ending in a semicolon. */
static const char *told(const char *side)
{
    json_t *reports = json_object_get(json_object_get(reply, "reports"), side);
    ck_assert_msg(reports, "%s", at(reply, ""));
    const char *text = "";
    for (size_t i = 0; i < json_array_size(reports); i++) {
        const char *key;
        json_t *value;
        json_object_foreach (json_array_get(reports, i), key, value)
            text = text_format(arena, "%s %s", text,
                               json_is_string(value) ? json_string_value(value) : at(value, ""));
        text = text_format(arena, "%s;", text);
    }
    return text_trim(arena, text);
}

START_TEST(t1_the_map_ends_at_65535_and_does_not_wrap)
{
    play("", BLUE(1, armored, "[65533,65535]") "," RED(1, scout, "[65535,0]"),
         ORDER(1, move, ",'path':[[65535,65535]]"));
    assert_at("/state/units/0",
              "{'side':'blue','number':1,'type':'armored','at':[65535,65535],'path':[]}");
    assert_at("/reports", "{'blue':[],'red':[]}");
    play("", BLUE(1, armored, "[65536,1]"), "");
    assert_at("/pointer", "'/state/units/0/at/0'");
}

START_TEST(t1_nobody_clears_or_deploys_onto_an_impassable_cell)
{
    play("'impassable':[[5,6]],", BLUE(1, armored, "[5,5],'path':[[5,9]]"),
         ORDER(1, clear, ",'at':[5,6]"));
    ck_assert_str_eq(told("blue"), "blocked 1 [5,6];");
    play("'impassable':[[5,6]],", BLUE(1, armored, "[5,5]"), ORDER(1, deploy, ",'cells':" ROW));
    assert_at("/code", "'cannot_deploy'");
}

START_TEST(t2_a_hex_has_six_neighbours_unless_zones_are_classic)
{
    const char *units =
        BLUE(1, infantry, "[8,9]") "," RED(1, infantry, "[9,10]") "," RED(2, infantry, "[9,8]");
    play(HEX, units, "");
    assert_at("/reports/blue",
              "[{'kind':'contact','side':'red','number':1,'type':'infantry','at':[9,10]}]");
    play(HEX "'options':{'classic_zones':true},", units, "");
    ck_assert_str_eq(told("blue"), "contact red 1 infantry [9,10]; contact red 2 infantry [9,8];");
}

START_TEST(t3_nothing_is_seen_or_met_in_the_safe_zone)
{
    play("", BLUE(1, scout, "[0,0]") "," RED(1, helicopter, "[0,0]") "," RED(2, infantry, "[1,1]"),
         "");
    assert_at("/reports", "{'blue':[],'red':[]}");
    play("", BLUE(1, engineer, "[0,1],'path':[[0,0],[5,0]]") "," RED(1, infantry, "[0,0]"), "");
    assert_at("/state/units/0/at", "[2,0]");
}

START_TEST(t4_each_type_has_its_speed)
{
    static const struct {
        const char *type;
        int speed;
    } speeds[] = {{"infantry", 1},        {"airborne", 1},        {"armored", 2},
                  {"mobile_infantry", 3}, {"mobile_fuel", 3},     {"communications", 3},
                  {"brigade_hq", 3},      {"anti_air", 3},        {"engineer", 3},
                  {"light_artillery", 0}, {"mortar", 0},          {"heavy_artillery", 2},
                  {"light_transport", 3}, {"heavy_transport", 3}, {"scout", 4},
                  {"air_transport", 20},  {"spotter_plane", 20},  {"helicopter", 15},
                  {"ground_support", 30}};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        play("",
             text_format(arena, "{'side':'blue','number':1,'type':'%s','at':[1,0],'path':[[1,99]]}",
                         speeds[i].type),
             "");
        assert_at("/state/units/0/at", text_format(arena, "[1,%d]", speeds[i].speed));
    }
}

START_TEST(t7_cargo_follows_its_carrier_unseen)
{
    play("",
         BLUE(1, light_transport, "[3,3],'carrying':0,'path':[[3,5]]") "," BLUE(
             0, mortar, "[3,3]") "," RED(1, infantry, "[3,6]"),
         "");
    assert_at("/state/units/0/at", "[3,5]");
    assert_at("/state/units/1/carrying", "0");
    ck_assert_str_eq(told("red"), "contact blue 1 light_transport [3,5];");
}

START_TEST(t8_a_scout_sees_two_cells_less_the_corners)
{
    play("",
         BLUE(2, scout, "[10,25]") "," RED(1, infantry, "[12,26]") "," RED(2, infantry, "[12,27]"),
         "");
    ck_assert_str_eq(told("blue"), "contact red 1 infantry [12,26];");
    ck_assert_str_eq(told("red"), "");
}

START_TEST(an_order_needs_a_unit_of_its_own_side_that_is_not_carried)
{
    assert_refused(BLUE(1, infantry, "[5,5]") "," RED(2, scout, "[9,9]"),
                   ORDER(1, hold, "") "," ORDER(2, hold, ""), no_such_unit);
    assert_at("/pointer", "'/orders/1'");
    assert_refused(RED(1, scout, "[9,9]"), ORDER(1, hold, ""), no_such_unit);
    assert_refused(BLUE(1, light_transport, "[3,3],'carrying':2") "," BLUE(2, infantry, "[3,3]"),
                   ORDER(2, hold, ""), unit_carried);
}

START_TEST(t9_a_move_lasts_and_ends_a_fire_mission)
{
    play("", BLUE(1, heavy_artillery, "[5,5],'target':[9,9]"),
         ORDER(1, move, ",'path':[[5,5],[5,6],[9,6]]"));
    assert_at("/state/units/0",
              "{'side':'blue','number':1,'type':'heavy_artillery','at':[6,6],'path':[[9,6]]}");
    play("", BLUE(1, armored, "[5,5],'path':[[9,9]]"), ORDER(1, hold, ""));
    assert_at("/state/units/0/at", "[5,5]");
    assert_refused(BLUE(1, mortar, "[3,3]"), ORDER(1, move, ",'path':[[3,4]]"), needs_transport);
    assert_refused(DEPLOYED, ORDER(1, move, ",'path':[[9,9]]"), unit_deployed);
}

START_TEST(t10_guns_shell_their_target_until_it_is_cancelled)
{
    const char *units = BLUE(1, heavy_artillery, "[0,0],'path':[[9,9]]") "," RED(
        1, mobile_infantry, "[12,3],'path':[[12,8]]");
    play("", units, ORDER(1, fire, ",'target':[12,5]"));
    assert_at("/reports/red", "[{'kind':'shelled','unit':1,'at':[12,5]}]");
    assert_at("/state/units/0/at", "[0,0]");
    play("", units, ORDER(1, fire, ",'target':[0,0]"));
    assert_at("/state/units/0/at", "[2,2]");
    play("", BLUE(1, mortar, "[1,1],'target':[5,5]") "," RED(1, infantry, "[5,5]"),
         ORDER(1, fire, ",'target':[0,0]"));
    ck_assert_str_eq(told("red"), "");
    assert_refused(BLUE(1, infantry, "[5,5]"), ORDER(1, fire, ",'target':[6,6]"), not_artillery);
}

START_TEST(t11_a_transport_takes_one_fit_unit_from_its_own_cell)
{
#define LOAD(unit, cargo) ORDER(unit, pick_up, ",'cargo':" #cargo)
    const char *units =
        BLUE(1, light_transport, "[5,5]") "," BLUE(2, heavy_transport, "[5,5]") "," BLUE(
            3, air_transport,
            "[5,5]") "," BLUE(4, mobile_infantry,
                              "[5,5]") "," BLUE(5, infantry,
                                                "[5,5]") "," BLUE(6, mortar,
                                                                  "[5,6]") "," BLUE(7, armored,
                                                                                    "[5,6]");
    play("", units, LOAD(2, 4) "," LOAD(3, 1));
    assert_at("/state/units/1/carrying", "4");
    assert_at("/state/units/2/carrying", "1");
    assert_refused(units, LOAD(1, 9), no_such_unit);
    assert_refused(units, LOAD(1, 4), cannot_carry);
    assert_refused(units, LOAD(2, 7), cannot_carry);
    assert_refused(units, LOAD(3, 3), cannot_carry);
    assert_refused(units, LOAD(2, 4) "," LOAD(2, 5), cannot_carry);
    assert_refused(units, LOAD(2, 4) "," LOAD(3, 2), cannot_carry);
    assert_refused(units, LOAD(2, 4) "," LOAD(3, 4), cannot_carry);
    assert_refused(units, LOAD(1, 5) "," ORDER(1, drop, "") "," LOAD(2, 5), cannot_carry);
    assert_refused(units, ORDER(5, deploy, ",'cells':" ROW) "," LOAD(1, 5), cannot_carry);
    assert_refused(units, LOAD(1, 6), not_same_cell);
    assert_refused(units, ORDER(1, drop, ""), nothing_carried);
}

START_TEST(t12_a_deployed_unit_sees_and_is_seen_in_every_cell)
{
    play("", BLUE(1, infantry, "[5,5],'path':[[9,9]]") "," RED(1, infantry, "[6,7]"),
         ORDER(1, deploy, ",'cells':" ROW));
    assert_at("/state/units/0/rally", "[5,5]");
    assert_at("/state/units/0/path", "[]");
    ck_assert_str_eq(told("blue"), "contact red 1 infantry [6,7];");
    ck_assert_str_eq(told("red"), "contact blue 1 infantry [5,6];");
}

START_TEST(t12_refuses_a_deployment_out_of_shape_or_out_of_turn)
{
    static const char *const shapes[] = {"[]",
                                         "[[5,6]]",
                                         "[[5,5],[5,7]]",
                                         "[[5,5],[5,5]]",
                                         "[[5,5],[5,6],[5,7],[5,8]]",
                                         "[[5,5],[5,6],[5,4],[4,4],[4,5],[4,6]]"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        assert_refused(BLUE(1, infantry, "[5,5]"),
                       text_format(arena, ORDER(1, deploy, ",'cells':%s"), shapes[i]),
                       cannot_deploy);
    const char *deploy = ORDER(1, deploy, ",'cells':" ROW);
    assert_refused(BLUE(1, helicopter, "[5,5]"), deploy, cannot_deploy);
    assert_refused(BLUE(1, light_transport, "[5,5]"), deploy, cannot_deploy);
    assert_refused(BLUE(1, mortar, "[5,5]"), deploy, cannot_deploy);
    assert_refused(DEPLOYED, deploy, cannot_deploy);
    assert_refused(DEPLOYED, ORDER(1, assemble, "") "," ORDER(1, deploy, ",'cells':" ROW),
                   cannot_deploy);
    assert_refused(BLUE(1, infantry, "[0,1]"), ORDER(1, deploy, ",'cells':[[0,1],[0,0]]"),
                   cannot_deploy);
}

START_TEST(t12_a_unit_assembles_at_its_rally_point)
{
    play("", DEPLOYED,
         ORDER(1, rally, ",'at':[5,6]") "," ORDER(1, assemble, "") "," ORDER(1, move,
                                                                             ",'path':[[5,9]]"));
    assert_at("/state/units/0",
              "{'side':'blue','number':1,'type':'infantry','at':[5,7],'path':[[5,9]]}");
    const char *far = ORDER(1, rally, ",'at':[50,50]") "," ORDER(1, assemble, "");
    play("'options':{'free_rally':true},", DEPLOYED, far);
    assert_at("/state/units/0/at", "[50,50]");
    assert_refused(DEPLOYED, far, illegal_rally_point);
    assert_refused(BLUE(1, infantry, "[5,5]"), far, not_deployed);
    assert_refused(BLUE(1, infantry, "[5,5]"), ORDER(1, assemble, ""), not_deployed);
    assert_refused(BLUE(1, infantry, "[5,5]"),
                   ORDER(1, deploy, ",'cells':" ROW) "," ORDER(1, assemble, ""), just_deployed);
}

START_TEST(t13_a_zone_needs_a_base_held_now_and_a_spot_within_reach)
{
    play("", DEPLOYED, MAKE_ZONE(area, "[5,4]", "[9,9]") "," MAKE_ZONE(line, "[5,6]", "[15,16]"));
    assert_at("/state/zones", "[{" ZONE(line, "[5,6]", "[15,16]") "}]");
    assert_refused(DEPLOYED, MAKE_ZONE(line, "[5,6]", "[5,17]"), zone_too_large);
    assert_refused(DEPLOYED, MAKE_ZONE(line, "[5,7]", "[5,99]"), illegal_zone_base);
    assert_refused(DEPLOYED, ORDER(1, assemble, "") "," MAKE_ZONE(area, "[5,4]", "[9,9]"),
                   illegal_zone_base);
    assert_refused(BLUE(1, helicopter, "[5,4]"), MAKE_ZONE(area, "[5,4]", "[9,9]"),
                   illegal_zone_base);
    assert_refused(DEPLOYED, "{'side':'blue','order':'zone','base':[5,5],'spot':[5,5]}",
                   zone_unnamed);
    const char *remove = "{'side':'blue','order':'remove_zone','name':'watch'}";
    assert_refused(DEPLOYED, remove, no_such_zone);
    play("'zones':[{" ZONE(area, "[8,20]", "[13,27]") "}],", "", remove);
    assert_at("/state/zones", "[]");
}

START_TEST(t14_works_are_laid_in_the_own_cell_and_cleared_last)
{
    const char *units = BLUE(1, scout, "[12,6],'path':[[20,6]]") "," RED(1, mobile_infantry,
                                                                         "[12,3],'path':[[12,8]]");
    play("", units, ORDER(1, mine, ""));
    ck_assert_str_eq(told("red"), "mine 1 [12,6];");
    assert_at("/state/mines", "[{'side':'blue','at':[12,6]}]");
    play("", units, ORDER(1, obstruct, ""));
    ck_assert_str_eq(told("red"), "blocked 1 [12,6];");
    play("", units,
         ORDER(1, clear, ",'at':[12,6]") "," ORDER(1, mine, "") "," ORDER(1, obstruct, ""));
    assert_at("/state/mines", "[]");
    assert_at("/state/obstructions", "[]");
    assert_refused(units, ORDER(1, clear, ",'at':[12,8]"), cannot_build);
    assert_refused(BLUE(1, helicopter, "[12,6]"), ORDER(1, obstruct, ""), cannot_build);
    assert_refused(BLUE(1, engineer, "[0,0]"), ORDER(1, mine, ""), cannot_build);
}

START_TEST(t15_areas_and_lines_report_ground_units)
{
    const char *units = BLUE(1, infantry, "[8,20]") "," RED(1, armored, "[13,27]") "," RED(
        2, infantry, "[14,27]") "," RED(3, helicopter, "[10,25]") "," RED(4, infantry, "[11,22]");
    play("", units, MAKE_ZONE(area, "[8,20]", "[13,27]"));
    ck_assert_str_eq(told("blue"),
                     "zone watch infantry [11,22]; zone watch armored [13,27]; air [10,25];");
    play("", units, MAKE_ZONE(line, "[8,20]", "[13,24]"));
    ck_assert_str_eq(told("blue"), "zone watch infantry [11,22]; air [10,25];");
}

START_TEST(t15_a_line_may_cross_the_whole_map)
{
    play("'options':{'zone_reach':65535},",
         BLUE(1, infantry, "[65535,0]") "," RED(1, mortar, "[1,65532]") "," RED(2, mortar,
                                                                                "[1,65531]"),
         MAKE_ZONE(line, "[65535,0]", "[0,65535]"));
    ck_assert_str_eq(told("blue"), "zone watch mortar [1,65532];");
}

START_TEST(t17_an_airlift_shows_as_air_activity)
{
    play("",
         BLUE(1, air_transport, "[0,0]") "," BLUE(2, airborne, "[0,0]") "," RED(1, infantry,
                                                                                "[40,40]"),
         LOAD(1, 2) "," ORDER(1, move, ",'path':[[12,15]]"));
    ck_assert_str_eq(told("red"), "air [12,15];");
    play("", text_copy(arena, at(reply, "/state/units") + 1, strlen(at(reply, "/state/units")) - 2),
         ORDER(1, drop, "") "," ORDER(1, move, ",'path':[[0,0]]"));
    assert_at("/state/units/1/at", "[12,15]");
    ck_assert_str_eq(told("red"), "air [0,1];");
}

START_TEST(t18_on_hexes_the_longer_axis_moves_first)
{
    play(HEX,
         BLUE(1, scout, "[8,9],'path':[[11,6]]") "," BLUE(
             2, scout, "[8,9],'path':[[11,12]]") "," BLUE(3, infantry, "[8,9],'path':[[7,10]]"),
         "");
    assert_at("/state/units/0/at", "[10,7]");
    assert_at("/state/units/1/at", "[11,12]");
    assert_at("/state/units/2/at", "[7,9]");
}

START_TEST(t18_obstructions_and_enemies_stop_a_step_and_mines_do_not)
{
    play("'mines':[{'side':'red','at':[12,4]}],'obstructions':[[12,5]],",
         RED(1, mobile_infantry, "[12,3],'path':[[12,8]]"), "");
    ck_assert_str_eq(told("red"), "mine 1 [12,4]; blocked 1 [12,5];");
    play("'obstructions':[[5,6],[6,5]],", BLUE(1, armored, "[5,5],'path':[[7,7]]"), "");
    ck_assert_str_eq(told("blue"), "blocked 1 [6,6];");
    play(HEX "'obstructions':[[5,6],[6,5]],", BLUE(1, armored, "[5,5],'path':[[7,7]]"), "");
    assert_at("/state/units/0/at", "[7,7]");
    play("",
         BLUE(1, armored, "[5,5],'path':[[7,7]]") "," RED(1, infantry,
                                                          "[5,6],'deployed':[[5,6],[6,5]]"),
         "");
    assert_at("/state/units/0/at", "[5,5]");
    assert_at("/state/units/0/path", "[]");
}

START_TEST(t19_a_base_is_spotted_and_overrun)
{
    play("'zones':[{" ZONE(area, "[8,20]", "[13,27]") "}],",
         BLUE(1, infantry, "[30,30]") "," RED(1, scout, "[6,20]") "," RED(2, engineer,
                                                                          "[8,18],'path':[[8,21]]"),
         "");
    assert_at("/reports/blue", "[{'kind':'zone','zone':'watch','type':'engineer','at':[8,20]},{'"
                               "kind':'zone_lost','zone':'watch'}]");
    assert_at("/reports/red", "[{'kind':'spotter','at':[8,20]}]");
    assert_at("/state/zones", "[]");
}

START_TEST(t19_a_side_learns_where_it_last_saw_a_unit)
{
    play("", BLUE(1, scout, "[5,5],'path':[[5,9]]") "," RED(1, infantry, "[6,7]"), "");
    assert_at("/state/units/0/at", "[5,9]");
    ck_assert_str_eq(told("red"), "contact blue 1 scout [5,8];");
}

START_TEST(t20_new_contact_halts_and_old_contact_does_not)
{
    play("",
         BLUE(1, mobile_infantry, "[5,5],'path':[[5,10]]") "," RED(1, mobile_infantry,
                                                                   "[5,10],'path':[[5,5]]"),
         "");
    assert_at("/state/units/0/at", "[5,7]");
    assert_at("/state/units/1/at", "[5,8]");
    play("",
         BLUE(1, armored, "[5,5],'path':[[9,5]]") "," BLUE(
             2, armored, "[7,4],'path':[[6,5],[1,5]]") "," RED(1, infantry, "[5,6]"),
         "");
    assert_at("/state/units/0/at", "[7,5]");
    assert_at("/state/units/1/at", "[6,5]");
    assert_at("/state/units/1/path", "[]");
    play("", BLUE(1, armored, "[0,0],'path':[[5,0]]") "," RED(1, infantry, "[1,1]"), "");
    assert_at("/state/units/0/at", "[1,0]");
    play("",
         BLUE(1, armored, "[5,5],'path':[[5,9]]") "," RED(1, scout, "[5,7]") "," RED(2, helicopter,
                                                                                     "[5,7]"),
         "");
    assert_at("/state/units/0/path", "[[5,9]]");
}

START_TEST(an_inconsistent_state_is_refused_at_its_flaw)
{
    static const struct {
        const char *units;
        const char *pointer;
    } flaws[] = {
        {BLUE(1, scout, "[1,1]") "," BLUE(1, scout, "[2,2]"), "1/number"},
        {BLUE(999, scout, "[1,1]"), "0/number"},
        {BLUE(1, dragon, "[1,1]"), "0/type"},
        {BLUE(1, scout, "[1,1],'target':[2,2]"), "0/target"},
        {BLUE(1, scout, "[1,1],'rally':[1,1]"), "0/rally"},
        {BLUE(1, scout, "[5,5],'rally':[1,1],'deployed':" ROW), "0/rally"},
        {BLUE(1, scout, "[5,5],'path':[[1,1]],'deployed':" ROW), "0/path"},
        {BLUE(1, scout, "[1,1],'deployed':" ROW), "0/deployed"},
        {BLUE(1, helicopter, "[5,5],'deployed':" ROW), "0/deployed"},
        {BLUE(1, air_transport, "[1,1],'carrying':2"), "0/carrying"},
        {BLUE(1, air_transport, "[1,1],'carrying':1"), "0/carrying"},
        {BLUE(1, air_transport, "[1,1],'carrying':2") "," BLUE(2, air_transport,
                                                               "[1,1],'carrying':1"),
         "0/carrying"},
        {BLUE(1, scout, "[1,1],'carrying':2") "," BLUE(2, mortar, "[1,1]"), "0/carrying"},
        {BLUE(1, air_transport, "[1,1],'carrying':2") "," BLUE(2, mortar, "[1,2]"), "0/carrying"},
        {DEPLOYED "," BLUE(2, air_transport, "[5,5],'carrying':1"), "1/carrying"},
    };
    for (size_t i = 0; i < COUNT_OF(flaws); i++) {
        assert_refused(flaws[i].units, "", invalid_state);
        assert_at("/pointer", text_format(arena, "'/state/units/%s'", flaws[i].pointer));
    }
    const char *units = BLUE(1, scout, "[1,1]");
    for (int side = 2; side <= 9; side++)
        units = text_format(arena, "%s," UNIT("%d", 1, scout, "[1,1]"), units, side);
    assert_refused(units, "", invalid_state);
    assert_at("/pointer", "'/state/units/8/side'");
}

TESTS("tcs turn", t1_the_map_ends_at_65535_and_does_not_wrap,
      t1_nobody_clears_or_deploys_onto_an_impassable_cell,
      t2_a_hex_has_six_neighbours_unless_zones_are_classic,
      t3_nothing_is_seen_or_met_in_the_safe_zone, t4_each_type_has_its_speed,
      t7_cargo_follows_its_carrier_unseen, t8_a_scout_sees_two_cells_less_the_corners,
      an_order_needs_a_unit_of_its_own_side_that_is_not_carried,
      t9_a_move_lasts_and_ends_a_fire_mission, t10_guns_shell_their_target_until_it_is_cancelled,
      t11_a_transport_takes_one_fit_unit_from_its_own_cell,
      t12_a_deployed_unit_sees_and_is_seen_in_every_cell,
      t12_refuses_a_deployment_out_of_shape_or_out_of_turn, t12_a_unit_assembles_at_its_rally_point,
      t13_a_zone_needs_a_base_held_now_and_a_spot_within_reach,
      t14_works_are_laid_in_the_own_cell_and_cleared_last, t15_areas_and_lines_report_ground_units,
      t15_a_line_may_cross_the_whole_map, t17_an_airlift_shows_as_air_activity,
      t18_on_hexes_the_longer_axis_moves_first,
      t18_obstructions_and_enemies_stop_a_step_and_mines_do_not, t19_a_base_is_spotted_and_overrun,
      t19_a_side_learns_where_it_last_saw_a_unit, t20_new_contact_halts_and_old_contact_does_not,
      an_inconsistent_state_is_refused_at_its_flaw)
