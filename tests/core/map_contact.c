#include "core/map/contact.h"
#include "core/map/skirmish.h"
#include "tests/core/maps.h"

#define PAIR BLUE(1, infantry, "[5,5]") "," RED(1, infantry, "[5,6]")
#define assert_engagements(expected) ck_assert_str_eq(engagements(), expected)

static const char *after_a_turn(const char *layout, const char *units)
{
    lay_out(layout, units);
    resolve("", "");
    return engagements();
}

START_TEST(t23_units_that_are_linked_make_one_battle)
{
    lay_out("", BLUE(1, armored, "[5,1]") "," BLUE(2, infantry, "[6,4]") "," BLUE(
                    3, infantry, "[7,3]") "," RED(1, infantry,
                                                  "[5,3]") "," RED(2, infantry,
                                                                   "[20,20]") "," GREEN(1, infantry,
                                                                                        "[21,21]"));
    resolve(MOVE(1, "[5,9]"), "");
    assert_engagements("blue 1, blue 2, red* 1; green 1, red* 2");
    assert_unit("blue", 1, "5N 2W engaged");
    assert_unit("blue", 3, "7N 3W");
    assert_told("blue", "We have met the enemy (red) at 5N 3W, and are attacking.");
}

START_TEST(t23_scouts_aircraft_cargo_and_the_safe_zone_engage_nobody)
{
    ck_assert_str_eq(
        after_a_turn("",
                     RED(1, infantry, "[1,1]") "," BLUE(1, scout, "[1,2]") "," BLUE(
                         2, air_transport,
                         "[1,1],'carrying':3") "," BLUE(3, infantry, "[1,1]") "," BLUE(4, infantry,
                                                                                       "[0,0]")),
        "");
}

START_TEST(t23_each_must_be_in_the_others_control_zone)
{
    static const char types[] = "'types':[{'name':'infantry'},{'name':'tower','sees_far':true}]";
    ck_assert_str_eq(after_a_turn(types, BLUE(1, tower, "[5,5]") "," RED(1, infantry, "[5,7]")),
                     "");
    ck_assert_str_eq(after_a_turn(types, BLUE(1, tower, "[5,5]") "," RED(1, tower, "[5,7]")),
                     "blue 1, red* 1");
    static const char aslant[] = BLUE(1, infantry, "[5,5]") "," RED(1, infantry, "[6,4]");
    ck_assert_str_eq(after_a_turn("'grid':'hex'", aslant), "");
    ck_assert_str_eq(after_a_turn("'grid':'hex','options':{'classic_zones':true}", aslant),
                     "blue 1, red* 1");
}

START_TEST(the_defender_is_deployed_or_in_a_place_or_the_fewer)
{
    ck_assert_str_eq(after_a_turn(LODI, BLUE(1, infantry, "[5,4],'deployed':[[5,4],[5,5]]") "," RED(
                                            1, infantry, "[5,6]")),
                     "blue* 1, red 1");
    ck_assert_str_eq(after_a_turn(LODI, PAIR "," RED(2, infantry, "[4,6]")),
                     "blue 1, red* 1, red* 2");
    assert_told("red", "We have met the enemy (blue) at Lodi (5N 6W), and are defending.");
    ck_assert_str_eq(after_a_turn("", PAIR "," RED(2, infantry, "[4,6]")), "blue* 1, red 1, red 2");
}

START_TEST(newcomers_join_and_wishes_lapse)
{
    after_a_turn("", PAIR "," GREEN(1, infantry, "[9,9]"));
    ck_assert(!map_wish(arena, world->engagements, (MapWish){"blue", ENGAGEMENT_DICED}));
    rule("'units':[" GREEN(1, infantry, "[5,7]") "]");
    world->notices_count = 0;
    resolve("", "");
    assert_engagements("blue 1, green 1, red* 1");
    assert_told("blue", "More troops have joined the battle at 5N 6W.");
    assert_told("green", "We have met the enemy (blue and red) at 5N 6W, and are attacking.");
    ck_assert_uint_eq(world->engagements->wishes_count, 0);
}

START_TEST(every_side_must_have_the_same_wish)
{
    after_a_turn("", PAIR);
    ck_assert(!map_wish(arena, world->engagements, (MapWish){"blue", ENGAGEMENT_DICED}));
    ck_assert(!map_wish(arena, world->engagements, (MapWish){"red", ENGAGEMENT_RELEASED}));
    ck_assert(map_drop_wish(world->engagements, "blue"));
    ck_assert(!map_wish(arena, world->engagements, (MapWish){"red", ENGAGEMENT_DICED}));
    ck_assert(map_wish(arena, world->engagements, (MapWish){"blue", ENGAGEMENT_DICED}));
}

START_TEST(latecomers_wait_and_fight_if_the_battle_is_void)
{
    after_a_turn("", PAIR);
    world->engagements->battle = "under way";
    rule("'units':[" GREEN(1, infantry, "[5,7]") "]");
    world->notices_count = 0;
    resolve("", "");
    assert_engagements("blue 1, green 1 late, red* 1");
    assert_unit("green", 1, "5N 7W engaged");
    assert_told("green", "We have come upon a battle at 5N 6W, and wait for its result.");

    world->engagements->battle = NULL;
    map_review_engagements(world);
    assert_engagements("blue 1, green 1, red* 1");
}

static void bridge_two_engagements(const char *first_battle)
{
    after_a_turn("", PAIR "," BLUE(2, infantry, "[7,5]") "," RED(2, infantry, "[7,6]"));
    world->engagements[0].battle = first_battle;
    ARENA_APPEND(arena, world->engagements[1].calls, (MapCall){"red", 7, "mortar"});
    rule("'units':[" BLUE(3, infantry, "[6,7]") "]");
    resolve("", "");
}

START_TEST(engagements_that_become_linked_are_one_unless_under_way)
{
    bridge_two_engagements(NULL);
    assert_engagements("blue 1, blue 2, blue 3, red* 1, red* 2");
    ck_assert(map_has_called(world->engagements, "red", 7));
    bridge_two_engagements("under way");
    assert_engagements("blue 1, red* 1; blue 2, blue 3, red* 2");
}

START_TEST(one_with_nobody_left_to_fight_is_released)
{
    after_a_turn("", PAIR "," GREEN(1, infantry, "[4,5]") "," GREEN(2, infantry, "[4,5]"));
    rule("'units':[" RED(1, infantry, "[9,9]") "]");
    assert_engagements("blue* 1, green 1, green 2");
    assert_unit("red", 1, "9N 9W");
    map_destroy(world, picture("blue"), 1);
    map_review_engagements(world);
    assert_engagements("");
    assert_unit("green", 1, "4N 5W");
}

START_TEST(a_unit_that_was_moved_is_not_touched_by_its_old_battle)
{
    after_a_turn("", PAIR "," GREEN(1, infantry, "[20,21]"));
    world->engagements->battle = "under way";
    rule("'units':[" BLUE(1, infantry, "[20,20]") "]");
    resolve("", "");
    win(0, "red");
    assert_unit("blue", 1, "20N 20W engaged");
    assert_unit("red", 1, "5N 6W");
}

START_TEST(t23_a_scout_in_an_enemys_control_zone_is_listed)
{
    after_a_turn(
        "",
        RED(1, infantry, "[5,6]") "," BLUE(1, scout, "[5,5]") "," BLUE(2, scout, "[5,4]") "," BLUE(
            3, scout, "[8,6],'deployed':[[8,6],[7,6],[6,6]]") "," BLUE(4, spotter_plane, "[5,6]"));
    size_t count;
    const MapSkirmish *listed = map_skirmishes(world, &count);
    ck_assert_uint_eq(count, 2);
    ck_assert_int_eq(listed[1].scout.number, 3);

    ck_assert_ptr_null(map_call_fight(world, (MapUnitName[]){listed->scout, listed->enemy}, 2));
    assert_engagements("blue 1, red* 1");
    map_skirmishes(world, &count);
    ck_assert_uint_eq(count, 1);
}

static const char *why_no_fight(MapUnitName other)
{
    lay_out("", PAIR "," BLUE(2, infantry, "[0,0]") "," BLUE(3, infantry, "[9,9]"));
    return faults_of(map_call_fight(world, (MapUnitName[]){{"blue", 1}, other}, 2));
}

START_TEST(a_called_fight_needs_free_units_of_two_sides)
{
    ck_assert_str_eq(why_no_fight((MapUnitName){"pink", 1}),
                     "/units/1 That side has no such unit.");
    ck_assert_str_eq(why_no_fight((MapUnitName){"blue", 1}),
                     "/units/1 This unit is engaged already.");
    ck_assert_str_eq(why_no_fight((MapUnitName){"blue", 2}),
                     "/units/1 A unit cannot fight while it is carried, or in the safe zone.");
    ck_assert_str_eq(why_no_fight((MapUnitName){"blue", 3}),
                     "/units A fight needs units of at least two sides.");
}

TESTS("map_contact", t23_units_that_are_linked_make_one_battle,
      t23_scouts_aircraft_cargo_and_the_safe_zone_engage_nobody,
      t23_each_must_be_in_the_others_control_zone,
      the_defender_is_deployed_or_in_a_place_or_the_fewer, newcomers_join_and_wishes_lapse,
      every_side_must_have_the_same_wish, latecomers_wait_and_fight_if_the_battle_is_void,
      engagements_that_become_linked_are_one_unless_under_way,
      one_with_nobody_left_to_fight_is_released,
      a_unit_that_was_moved_is_not_touched_by_its_old_battle,
      t23_a_scout_in_an_enemys_control_zone_is_listed, a_called_fight_needs_free_units_of_two_sides)
