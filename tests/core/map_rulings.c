#include "core/map/ruling.h"
#include "tests/core/maps.h"

#define MINE(side, at) "{'kind':'mine','side':'" side "','at':" at "}"
#define BARRIER(side, at) "{'kind':'obstruction','side':'" side "','at':" at "}"
#define ZONE(side, name) "{'side':'" side "','name':'" name "','base':[1,1],'spot':[2,2]}"
#define LOADED(at) BLUE(1, light_transport, at ",'carrying':2")

START_TEST(each_side_is_told_only_what_touches_it)
{
    lay_out(LODI,
            BLUE(1, infantry, "[1,1]") "," BLUE(2, scout, "[2,2]") "," BLUE(3, scout, "[3,3]"));
    rule("'remove':[{'side':'blue','number':3}],'units':[" BLUE(1, infantry, "[5,6]") "," BLUE(
        2, scout, "[2,2],'strength':40") "," GREEN(1, scout, "[0,0]") "]");
    assert_told("blue",
                "The umpire removed Scouts 3 from 3N 3W. The umpire moved Infantry 1 to Lodi "
                "(5N 6W). The umpire changed Scouts 2 at 2N 2W.");
    assert_told("green", "The umpire placed Scouts 1 at the safe zone.");
    ck_assert_int_eq(picture("blue")->units[1].full_strength, 100);

    rule("'zones':[" ZONE("green", "A") "," ZONE("green", "A") "],'works':[" MINE("green",
                                                                                  "[7,7]") "]");
    ck_assert_uint_eq(picture("green")->zones_count, 1);
    told("green");
    rule("'remove_zones':[{'side':'green','name':'A'}],'clear':[[7,7]],'places':[{'at':[5,6]}]");
    assert_told("green",
                "The umpire removed the zone “A” from 1N 1W. The umpire cleared any mines and "
                "obstruction from 7N 7W.");
    assert_told("red", "Nobody now holds Lodi (5N 6W).");
    assert_told("blue", "");
    ck_assert_uint_eq(world->truth.mines_count, 0);
}

START_TEST(cargo_goes_with_its_transport_in_whichever_order_they_come)
{
    lay_out("", LOADED("[1,1]") "," BLUE(2, infantry, "[0,0]"));
    assert_unit("blue", 2, "1N 1W");
    rule("'units':[" LOADED("[4,4]") "]");
    assert_unit("blue", 2, "4N 4W");
    rule("'units':[" BLUE(2, infantry, "[9,9]") "]");
    ck_assert_ptr_null(map_carrier_of(picture("blue"), 2));
    rule("'units':[" LOADED("[4,4]") "]");
    ck_assert_str_eq(rule("'remove':[{'side':'blue','number':2}]"), "");
    ck_assert_ptr_null(map_carrier_of(picture("blue"), 2));
}

START_TEST(a_unit_that_is_changed_where_it_stands_stays_engaged)
{
    lay_out("", BLUE(1, infantry, "[5,5]") "," RED(1, infantry, "[5,6]"));
    resolve("", "");
    rule("'units':[" BLUE(1, armored, "[5,5],'path':[[1,1]]") "," BLUE(2, infantry,
                                                                       "[9,9],'engaged':true") "]");
    resolve("", "");
    assert_unit("blue", 1, "5N 5W engaged");
    assert_unit("blue", 2, "9N 9W");
}

START_TEST(what_cannot_be_done_is_refused_by_its_place)
{
    static const char *const cases[][2] = {
        {"'remove':[{'side':'red','number':1}]", "/remove/0 That side has no such unit."},
        {"'remove_zones':[{'side':'pink','name':'A'}]",
         "/remove_zones/0 That side has no zone of this name."},
        {"'units':[" UNIT("pink", 1, scout, "[1,1]") "]",
         "/units/0 The campaign has no such side."},
        {"'units':[" RED(1, scout, "[1,1],'strength':101") "]",
         "/units/0 Its strength is a percentage, so 100 at most."},
        {"'units':[" LOADED("[1,1]") "]", "Unit 1 of blue: This side has no unit of that number."},
        {"'zones':[" ZONE("pink", "A") "]", "/zones/0 The campaign has no such side."},
        {"'works':[{'kind':'mine','at':[1,1]}]", "/works/0 Say which side's mine it is."},
        {"'works':[" MINE("red", "[0,0]") "]", "/works/0 Nothing can be built in the safe zone."},
        {"'places':[{'at':[1,1]}]", "/places/0 There is no named place in this cell."},
        {"'places':[{'at':[5,6],'holder':'pink'}]", "/places/0 The campaign has no such side."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lay_out(LODI, "");
        ck_assert_str_eq(rule(cases[i][0]), cases[i][1]);
    }
}

/* Before play, by one of blue's players. Returns the refusal's code, or "". */
static const char *rule_blind(const char *members)
{
    const MapRuling *ruling = decoded(&map_ruling_spec, text_format(arena, "{%s}", members));
    const Error *error = map_rule_for_side(world, ruling, NULL, "blue");
    return error ? error->code : "";
}

START_TEST(under_the_fog_a_ruling_keeps_to_its_own_side)
{
    static const char *const trespasses[] = {
        "'remove':[{'side':'red','number':1}]",
        "'remove':[{'side':'red','number':2}]",
        "'remove_zones':[{'side':'red','name':'A'}]",
        "'clear':[[7,7]]",
        "'clear':[[8,8]]",
        "'units':[" RED(1, scout, "[1,1]") "]",
        "'zones':[" ZONE("red", "A") "]",
        "'works':[" MINE("red", "[1,1]") "]",
        "'places':[{'at':[5,6],'holder':'blue'}]",
    };
    lay_out(LODI, RED(1, infantry, "[5,6]"));
    rule("'works':[" MINE("red", "[7,7]") "]");
    for (size_t i = 0; i < COUNT_OF(trespasses); i++)
        ck_assert_str_eq(rule_blind(trespasses[i]), "not_your_side");
}

START_TEST(under_the_fog_clearing_leaves_the_enemys_works)
{
    lay_out("", "");
    rule("'works':[" MINE("red", "[7,7]") "," BARRIER("red", "[7,7]") "]");
    rule_blind("'works':[" MINE("blue", "[7,7]") "," MINE("blue", "[7,7]") "," BARRIER(
        "blue", "[7,7]") "]");
    ck_assert_uint_eq(world->truth.mines_count, 2);
    ck_assert_str_eq(rule_blind("'clear':[[7,7]]"), "");
    ck_assert_str_eq(
        at(encoded(&map_truth_spec, &world->truth), ""),
        "{'mines':[{'side':'red','at':[7,7]}],'obstructions':[[7,7]],'places':{'holdings':[]}}");
    ck_assert_uint_eq(picture("red")->works_count, 2);
    ck_assert_uint_eq(picture("blue")->works_count, 0);
}

START_TEST(t13_under_the_fog_a_zone_keeps_to_its_reach)
{
    lay_out("'options':{'zone_reach':1}", "");
    ck_assert_str_eq(rule_blind("'zones':[" ZONE("blue", "A") "]"), "");
    ck_assert_str_eq(rule_blind("'zones':[{'side':'blue','name':'A','base':[1,1],'spot':[1,3]}]"),
                     "zone_too_large");
}

START_TEST(t22_binds_a_side_but_not_the_umpire)
{
    static const char *const cases[][2] = {
        {"'units':[" BLUE(1, scout, "[2,2]") "]", ""},
        {"'units':[" BLUE(2, scout, "[2,2]") "]", "too_many_units"},
        {"'zones':[" ZONE("blue", "A") "]", "too_many_zones"},
        {"'works':[" MINE("blue", "[1,1]") "]", "too_many_mines"},
        {"'works':[" BARRIER("blue", "[1,1]") "]", "too_many_obstructions"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lay_out("'limits':{'units':0,'zones':0,'mines':0,'obstructions':0}",
                BLUE(1, scout, "[1,1]"));
        ck_assert_str_eq(rule_blind(cases[i][0]), cases[i][1]);
    }
}

TESTS("map_rulings", each_side_is_told_only_what_touches_it,
      cargo_goes_with_its_transport_in_whichever_order_they_come,
      a_unit_that_is_changed_where_it_stands_stays_engaged,
      what_cannot_be_done_is_refused_by_its_place, under_the_fog_a_ruling_keeps_to_its_own_side,
      under_the_fog_clearing_leaves_the_enemys_works, t13_under_the_fog_a_zone_keeps_to_its_reach,
      t22_binds_a_side_but_not_the_umpire)
