#include "core/map/layout_change.h"
#include "core/map/opening.h"
#include "core/map/ruling.h"
#include "core/map/view.h"
#include "tests/core/maps.h"

static const char *faults_in(const char *members)
{
    Error *error = NULL;
    map_layout_complete(arena, decoded(&map_layout_spec, text_format(arena, "{%s}", members)),
                        &error);
    return faults_of(error);
}

START_TEST(names_each_fault_of_a_layout)
{
    ck_assert_str_eq(
        faults_in("'sheets':[{'name':'A','corner':[65535,65535],'rows':1,'columns':1},"
                  "{'name':'A','corner':[65535,65535],'rows':2,'columns':2}],"
                  "'terrain':[{'at':[1,65535],'cells':'w?'}],"
                  "'places':[{'name':'X','at':[0,0]},{'name':'Y','at':[0,0]}],"
                  "'types':[{'name':'a'},{'name':'a'}]"),
        "/sheets/1/rows The sheet would run past 65535.\n"
        "/sheets/1/columns The sheet would run past 65535.\n"
        "/sheets/1/name Another sheet has this name.\n"
        "/terrain/0/cells Use only a full stop and the letters w, h, m, t, f, l and x.\n"
        "/terrain/0/cells The strip would run past 65535.\n"
        "/places/0/at 0N 0W is the safe zone, which nobody can hold.\n"
        "/places/1/at 0N 0W is the safe zone, which nobody can hold.\n"
        "/places/1/at Another place is in this cell.\n"
        "/types/1/name Another type has this name.");
}

START_TEST(paints_a_quarter_of_a_million_cells_and_no_more)
{
    const char *strips =
        repeated(text_format(arena, "{'at':[1,1],'cells':'%s'},", repeated("w", 1000)), 249);
    layout_of(
        text_format(arena, "'terrain':[%s{'at':[1,1],'cells':'%s'}]", strips, repeated("w", 1000)));
    ck_assert_str_eq(faults_in(text_format(arena, "'terrain':[%s{'at':[1,1],'cells':'%s'}]", strips,
                                           repeated("w", 1001))),
                     "/terrain Paint at most 250,000 cells; this has 250001.");
}

START_TEST(t1_water_and_mountains_are_impassable_unless_painted_over)
{
    TcsState ground = map_bare_state(
        arena, layout_of("'terrain':[{'at':[0,0],'cells':'llwxl'},{'at':[0,4],'cells':'.'}],"
                         "'impassable':[[9,9]]"));
    ck_assert_str_eq(at(encoded(&tcs_state_spec, &ground), "/impassable"), "[[0,1],[0,3],[9,9]]");
}

START_TEST(t4_types_are_the_periods_unless_it_has_its_own)
{
    ck_assert_int_eq(map_type(layout_of("'period':'horse_and_musket'"), "infantry")->speed, 2);
    ck_assert_ptr_null(map_type(layout_of("'period':'ancient'"), "infantry"));
    const TcsType *own = map_type(layout_of("'types':[{'name':'golem'}]"), "golem");
    ck_assert_str_eq(own->title, "golem");
    ck_assert_int_eq(own->load, TCS_HEAVY);
}

static const char *change_to(const char *layout)
{
    return map_change_words(arena, layout_of(""), layout_of(layout));
}

static bool changes_rules(const char *layout)
{
    return map_rules_differ(arena, layout_of(""), layout_of(layout));
}

START_TEST(rules_differ_by_grid_options_and_types_alone)
{
    ck_assert(!changes_rules(LODI ",'victory':{'target':3}"));
    ck_assert(changes_rules("'grid':'hex'"));
    ck_assert(changes_rules("'options':{'free_rally':true}"));
    ck_assert(changes_rules("'period':'ancient'"));
}

START_TEST(a_change_is_told_by_what_it_touches)
{
    ck_assert_ptr_null(change_to(""));
    ck_assert_str_eq(change_to("'impassable':[[4,4]]"), "ground");
    ck_assert_str_eq(change_to(LODI ",'victory':{'target':3},'pace':{'turn_days':2}"),
                     "places, terms of victory and pace");
}

static const char *shown(const char *pointer)
{
    MapView view = map_view_of_all(world);
    return at(encoded(&map_view_spec, &view), pointer);
}

START_TEST(a_state_is_shared_out_among_its_sides)
{
    const TcsState *state =
        decoded(&tcs_state_spec, "{'units':[" RED(2, infantry, "[1,1]") "," RED(
                                     1, scout, "[2,2]") "],'obstructions':[[4,4]],"
                                                        "'zones':[{'side':'green','name':'Hill'}],'"
                                                        "mines':[{'side':'blue','at':[3,3]}]}");
    MapSides sides = {0};
    ck_assert(map_sides_of(state, &sides));
    ck_assert_uint_eq(sides.count, 3);
    ck_assert(!map_sides_of(state, &(MapSides){{"1", "2", "3", "4", "5", "6"}, 6}));

    lay_out("", "");
    ck_assert_ptr_null(map_set_up(world, state));
    assert_unit("red", 1, "2N 2W");
    ck_assert_uint_eq(picture("green")->zones_count, 1);
    ck_assert_uint_eq(picture("blue")->works_count + 10 * picture("red")->works_count, 1);
    ck_assert_str_eq(shown("/works"), "[{'kind':'mine','at':[3,3],'side':'blue'},"
                                      "{'kind':'obstruction','at':[4,4]}]");
}

START_TEST(a_state_that_cannot_stand_is_refused_where_it_is_wrong)
{
    lay_out("", "");
    const TcsState *state = decoded(&tcs_state_spec, "{'units':[" RED(1, dragon, "[1,1]") "]}");
    ck_assert_str_eq(map_set_up(world, state)->faults->pointer, "/units/0/type");

    TcsState host = {.units = ARENA_NEW(arena, TcsUnit, 2001), .units_count = 2001};
    for (int i = 0; i < 2001; i++)
        host.units[i] = (TcsUnit){"red", 1000 + i, "infantry"};
    ck_assert_str_eq(faults_of(map_set_up(world, &host)), "/units A side has at most 2,000 units.");
    ck_assert_str_eq(rule("'units':[" RED(1, infantry, "[1,1]") "]"),
                     "/units/0 A side has at most 2,000 units.");
}

START_TEST(a_side_that_is_removed_takes_only_its_own_works)
{
    lay_out(LODI, "");
    rule(
        "'works':[{'kind':'mine','at':[1,1],'side':'blue'},{'kind':'mine','at':[1,1],'side':'red'},"
        "{'kind':'obstruction','at':[2,2],'side':'blue'},{'kind':'obstruction','at':[2,2],'side':'"
        "red'},"
        "{'kind':'obstruction','at':[3,3],'side':'blue'}],'places':[{'at':[5,6],'holder':'blue'}]");
    map_forget_side(world, "blue");
    ck_assert_str_eq(shown("/works"), "[{'kind':'mine','at':[1,1],'side':'red'},"
                                      "{'kind':'obstruction','at':[2,2]}]");
    ck_assert_str_eq(shown("/places/0/holder"), "null");
}

START_TEST(new_rules_take_off_what_no_longer_fits_but_for_one_side)
{
    lay_out("", BLUE(1, scout, "[1,1]") "," RED(1, scout, "[9,9]") "," RED(
                    2, light_transport, "[8,8],'carrying':3") "," RED(3, infantry, "[8,8]"));
    world->layout = layout_of("'types':[{'name':'infantry'},{'name':'light_transport'}]");
    map_shed_misfits(world, "blue");
    assert_told("red",
                "scout 1 no longer fits the map's grid or its types of unit. Place it again. "
                "light_transport 2 can no longer carry its cargo, and has set it down.");
    ck_assert(text_starts_with(map_check_world(world)->detail, "Unit 1 of blue: "));
    map_shed_misfits(world, NULL);
    ck_assert_ptr_null(map_check_world(world));
}

TESTS("map_layout", names_each_fault_of_a_layout, paints_a_quarter_of_a_million_cells_and_no_more,
      t1_water_and_mountains_are_impassable_unless_painted_over,
      t4_types_are_the_periods_unless_it_has_its_own, rules_differ_by_grid_options_and_types_alone,
      a_change_is_told_by_what_it_touches, a_state_is_shared_out_among_its_sides,
      a_state_that_cannot_stand_is_refused_where_it_is_wrong,
      a_side_that_is_removed_takes_only_its_own_works,
      new_rules_take_off_what_no_longer_fits_but_for_one_side)
