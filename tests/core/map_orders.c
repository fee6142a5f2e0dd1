#include "core/map/roster.h"
#include "tests/core/maps.h"

#define ANN "00000000-0000-7000-8000-00000000000a"
#define BOB "00000000-0000-7000-8000-00000000000b"
#define ANNS(at) at ",'command':'" ANN "'"
#define BOBS(at) at ",'command':'" BOB "'"
#define ZONE(name) "{'order':'zone','name':'" name "','base':[5,5],'spot':[6,6]}"

/* As Ann sends them, when Bob has a command too. */
static MapDraft draft(const char *saved, const char *sent)
{
    static const char *bobs[] = {BOB};
    return map_draft(arena, world->layout, picture("blue"), orders_of(saved), orders_of(sent),
                     (MapBarred){bobs, 1});
}

static const char *refusals(const char *saved, const char *sent)
{
    TcsPlan plan = draft(saved, sent).plan;
    const char *words = "";
    for (size_t i = 0; i < plan.refusals_count; i++)
        words =
            text_format(arena, "%s %d %s", words, plan.refusals[i].order, plan.refusals[i].code);
    return text_trim(arena, words);
}

static const char *merged(const char *saved, const char *sent)
{
    JsonWriter json = jw_start(arena);
    map_write_orders(&json, NULL, draft(saved, sent).all);
    return at(parsed(jw_finish(&json)), "");
}

static const char *planned(const char *sent, const char *pointer)
{
    TcsPlan plan = draft("", sent).plan;
    return at(encoded(&tcs_plan_spec, &plan), pointer);
}

START_TEST(t23_an_engaged_unit_keeps_its_ground_but_can_do_all_else)
{
    lay_out("", BLUE(1, light_transport, "[5,5]") "," BLUE(2, infantry, "[5,5]") "," BLUE(
                    3, air_transport, "[5,5]") "," RED(1, infantry, "[5,6]"));
    resolve("", "");
    ck_assert_str_eq(
        refusals(
            "",
            MOVE(1, "[1,1]") "," ORDER(2, deploy, ",'cells':[[5,5]]") "," ORDER(
                2, assemble,
                "") "," ORDER(1, pick_up,
                              ",'cargo':2") "," ORDER(3, pick_up,
                                                      ",'cargo':2") "," ORDER(2, mine,
                                                                              "") "," ZONE("Ford")),
        "0 unit_engaged 1 unit_engaged 2 unit_engaged 3 unit_engaged 4 unit_engaged");
    ck_assert_str_eq(planned("", "/prospects/1/can"), "['mine','obstruct','clear','zone']");
    ck_assert_str_eq(planned("", "/prospects/2/can"), "['move']");
}

START_TEST(t22_limits_count_only_what_the_side_has_placed)
{
    lay_out("'limits':{'zones':1,'mines':1,'obstructions':0}",
            BLUE(1, engineer, "[5,5]") "," BLUE(2, engineer, "[7,7]"));
    rule("'works':[{'kind':'mine','at':[5,5],'side':'red'},{'kind':'mine','at':[9,9],'side':'red'}"
         "]");
    ck_assert_str_eq(
        refusals("", ORDER(1, mine, "") "," ORDER(1, mine, "") "," ORDER(2, mine, "") "," ORDER(
                         2, obstruct, "") "," ORDER(9, mine, "")),
        "2 too_many_mines 3 too_many_obstructions 4 no_such_unit");
    ck_assert_str_eq(refusals("", ZONE("A") "," ZONE("A") "," ZONE("B") "," ZONE("\\u200b")),
                     "2 too_many_zones 3 invalid");

    resolve(ORDER(1, mine, ""), "");
    ck_assert_str_eq(refusals("", ORDER(2, mine, "")), "0 too_many_mines");
    resolve(ORDER(1, clear, ",'at':[5,5]"), "");
    ck_assert_str_eq(refusals("", ORDER(2, mine, "")), "");
}

START_TEST(a_route_shows_only_the_obstructions_that_are_known)
{
    lay_out("", BLUE(1, engineer, "[5,5]"));
    rule("'works':[{'kind':'obstruction','at':[5,6],'side':'red'}]");
    ck_assert_str_eq(planned(MOVE(1, "[5,7]"), "/prospects/0/blocked_at"), "missing");
    resolve(MOVE(1, "[5,7]"), "");
    ck_assert_str_eq(planned(MOVE(1, "[5,7]"), "/prospects/0/blocked_at"), "[5,6]");
    ck_assert_str_eq(
        planned(MOVE(1, "[5,7]") "," ORDER(1, clear, ",'at':[5,6]"), "/prospects/0/route"),
        "[[5,6],[5,7]]");
}

START_TEST(an_order_that_has_become_illegal_lapses_alone)
{
    lay_out("", BLUE(1, mortar, "[1,1],'name':'Stokes'") "," BLUE(2, infantry, "[2,2]"));
    resolve(MOVE(1, "[2,2]") "," MOVE(3, "[2,2]") "," ZONE("A") "," MOVE(2, "[9,2]"), "");
    assert_told("blue",
                "An order to Stokes (1) could not be carried out. This unit moves only when a "
                "transport carries it. An order to unit 3 could not be carried out. This side "
                "has no unit of that number. An order for a zone could not be carried out. A "
                "ground unit of this side must occupy the base.");
    resolve("", "");
    assert_unit("blue", 2, "4N 2W");
}

#define DROP_1 "{'order':'drop','unit':1}"
#define HOLD_2 "{'order':'hold','unit':2}"
#define HOLD_3 "{'order':'hold','unit':3}"

static void lay_out_two_commands(void)
{
    lay_out("", BLUE(1, light_transport, ANNS("[5,5],'carrying':2")) "," BLUE(
                    2, infantry, BOBS("[5,5]")) "," BLUE(3, infantry, BOBS("[7,7]")));
}

START_TEST(another_players_orders_stay_whether_or_not_they_are_sent_back)
{
    lay_out_two_commands();
    ck_assert_str_eq(merged(DROP_1 "," HOLD_2, ""), "[" HOLD_2 "]");
    ck_assert_str_eq(refusals(DROP_1 "," HOLD_2, ""), "");
    ck_assert_str_eq(merged(HOLD_3, DROP_1), "[" HOLD_3 "," DROP_1 "]");
    ck_assert_str_eq(merged(HOLD_2 "," HOLD_3, DROP_1 "," HOLD_2),
                     "[" DROP_1 "," HOLD_2 "," HOLD_3 "]");
    ck_assert_str_eq(merged(HOLD_2 "," HOLD_3, DROP_1 "," HOLD_3),
                     "[" DROP_1 "," HOLD_2 "," HOLD_3 "]");
}

START_TEST(another_players_units_take_no_new_orders)
{
    lay_out_two_commands();
    ck_assert_str_eq(
        refusals(HOLD_3, ORDER(1, fire, "") "," MOVE(3, "[1,1]") "," HOLD_3 "," HOLD_3),
        "0 not_artillery 1 not_your_unit 3 not_your_unit");
    ck_assert_str_eq(planned("", "/prospects/2/can"), "[]");
}

START_TEST(a_side_is_ready_when_all_who_can_log_in_are)
{
    MapCommand commands[] = {{"1", "ann"}, {"2", "bob"}, {"3", "gus", .guest = true}, {"4"}};
    MapRoster roster = {{{"blue", 0, false, commands, 4}, {"red", 1, false, commands + 2, 2}}, 2};
    commands[0].ready = true;
    ck_assert(!map_all_are_ready(&roster, false));
    commands[1].ready = true;
    ck_assert(map_all_are_ready(&roster, false));
    ck_assert(!map_all_are_ready(&roster, true));
    roster.sides[1].declared_ready = true;
    ck_assert(map_all_are_ready(&roster, true));
    ck_assert(!map_all_are_ready(&(MapRoster){{{"guests"}}, 1}, false));

    MapBarred barred = map_barred_to(arena, &roster.sides[0], "ann");
    ck_assert_uint_eq(barred.count, 1);
    ck_assert_str_eq(barred.commands[0], "2");
    ck_assert_str_eq(map_side_of_player(&roster, "bob")->name, "blue");
    ck_assert_ptr_null(map_side_of_player(&roster, NULL));
}

START_TEST(a_side_gets_the_colour_of_its_name_if_that_is_free)
{
    MapRoster roster = {{{"French", 0}, {"British", 1}}, 2};
    ck_assert_int_eq(map_free_colour(arena, &roster, "GREEN"), 3);
    ck_assert_int_eq(map_free_colour(arena, &roster, "red"), 2);
    ck_assert_str_eq(map_roster_sides(&roster).names[1], "British");
    ck_assert_ptr_null(map_side_named(&roster, "red"));
}

TESTS("map_orders", t23_an_engaged_unit_keeps_its_ground_but_can_do_all_else,
      t22_limits_count_only_what_the_side_has_placed,
      a_route_shows_only_the_obstructions_that_are_known,
      an_order_that_has_become_illegal_lapses_alone,
      another_players_orders_stay_whether_or_not_they_are_sent_back,
      another_players_units_take_no_new_orders, a_side_is_ready_when_all_who_can_log_in_are,
      a_side_gets_the_colour_of_its_name_if_that_is_free)
