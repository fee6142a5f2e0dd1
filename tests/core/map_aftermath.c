#include "core/map/contact.h"
#include "core/map/places.h"
#include "core/map/view.h"
#include "tests/core/maps.h"

#define PAIR BLUE(1, infantry, "[5,5]") "," RED(1, infantry, "[5,6]")
#define SPREAD RED(1, infantry, "[5,6],'deployed':[[5,6],[6,5]]")

static void meet(const char *layout, const char *units)
{
    lay_out(layout, units);
    resolve("", "");
    world->notices_count = 0;
}

static const char *holder_of_lodi(const MapHoldings *known)
{
    return map_holder(known, world->layout->places);
}

START_TEST(t23_the_loser_falls_back_and_gives_up_its_place)
{
    meet(LODI, PAIR);
    win(0, "blue");
    assert_unit("blue", 1, "5N 5W");
    assert_unit("red", 1, "5N 7W");
    assert_told("red", "The battle at Lodi (5N 6W) has been fought. blue kept the field. "
                       "Infantry 1 falls back to 5N 7W. blue took Lodi (5N 6W) from us.");
    ck_assert_str_eq(holder_of_lodi(&picture("blue")->places), "blue");
    ck_assert_str_eq(holder_of_lodi(&picture("green")->places), "red");
}

START_TEST(an_attacker_falls_back_the_way_it_came_with_its_cargo)
{
    lay_out("", BLUE(1, light_transport, "[2,2],'carrying':2") "," BLUE(
                    2, infantry, "[2,2]") "," RED(1, infantry, "[5,6]"));
    resolve(MOVE(1, "[9,9]"), "");
    win(0, "red");
    assert_unit("blue", 1, "4N 4W");
    assert_unit("blue", 2, "4N 4W");
}

START_TEST(a_retreat_keeps_to_the_sheet_and_goes_round_what_is_in_the_way)
{
    meet("'sheets':[{'name':'A','corner':[1,1],'rows':9,'columns':6}],'impassable':[[4,6],[4,5]]",
         PAIR);
    win(0, "blue");
    assert_unit("red", 1, "7N 6W");
}

START_TEST(a_unit_that_is_cut_off_stays_and_is_engaged_again)
{
    meet(LODI ",'sheets':[{'name':'A','corner':[5,1],'rows':1,'columns':6}]", PAIR);
    win(0, "blue");
    assert_unit("red", 1, "5N 6W");
    ck_assert_str_eq(holder_of_lodi(&world->truth.places), "red");
    resolve(MOVE(1, "[5,9]"), MOVE(1, "[5,1]"));
    assert_unit("red", 1, "5N 6W engaged");
}

START_TEST(a_correction_puts_everything_back_first)
{
    meet(LODI, BLUE(1, infantry, "[5,5]") "," SPREAD);
    const char *before = spec_encode(arena, &map_unit_spec, picture("red")->units);
    win(0, "blue");
    world->notices_count = 0;
    win(0, "blue");
    assert_told("red", "");

    map_follow_verdict(world, world->engagements, NULL);
    ck_assert_str_eq(spec_encode(arena, &map_unit_spec, picture("red")->units), before);
    ck_assert_str_eq(holder_of_lodi(&world->truth.places), "red");
    win(0, "blue");
    win(0, "red");
    assert_unit("red", 1, "5N 6W");
    assert_unit("blue", 1, "4N 4W");
}

START_TEST(a_unit_is_put_back_gathered_if_it_can_no_longer_spread)
{
    meet("", BLUE(1, infantry, "[5,5]") "," SPREAD);
    win(0, "blue");
    world->layout = layout_of("'grid':'hex'");
    win(0, "red");
    assert_unit("red", 1, "5N 6W");
    ck_assert_uint_eq(picture("red")->units->unit.deployed_count, 0);
}

START_TEST(taking_back_an_outcome_stops_its_units_and_spares_those_ruled_on)
{
    meet("", PAIR);
    world->engagements->battle = "fought";
    win(0, "blue");
    rule("'units':[" BLUE(1, infantry, "[5,5],'path':[[1,1]]") "," RED(1, infantry, "[9,9]") "]");
    map_follow_verdict(world, world->engagements, NULL);
    resolve("", "");
    assert_unit("blue", 1, "5N 5W engaged");
    assert_unit("red", 1, "9N 9W");
}

START_TEST(those_who_fought_see_what_was_destroyed)
{
    meet(LODI, PAIR "," GREEN(1, scout, "[7,7]"));
    map_destroy(world, picture("red"), 1);
    win(0, "blue");
    ck_assert(world->engagements->combatants[1].destroyed);
    ck_assert(picture("blue")->sightings->destroyed);
    MapSides sides = map_world_sides(world);
    MapView view = map_view_of_side(arena, world->layout, &sides, world->turn, picture("blue"));
    ck_assert_uint_eq(view.sightings_count, 0);
    ck_assert_uint_eq(picture("red")->sightings_count, 1);
    ck_assert_uint_eq(picture("green")->sightings_count, 1);
    ck_assert(!picture("green")->sightings->destroyed);
    ck_assert_str_eq(holder_of_lodi(&world->truth.places), "blue");

    map_unsettle(world, world->engagements);
    ck_assert(!picture("blue")->sightings->destroyed);
}

START_TEST(a_place_goes_to_whoever_ends_a_turn_in_it_alone)
{
    meet(LODI, BLUE(1, scout, "[5,6]") "," BLUE(2, infantry, "[5,4]") "," GREEN(1, scout, "[6,7]"));
    resolve(MOVE(2, "[5,6]"), "");
    ck_assert_str_eq(holder_of_lodi(&world->truth.places), "red");
    resolve("", "");
    assert_told("blue", "Lodi (5N 6W) is ours.");
    assert_told("green", "blue took Lodi (5N 6W).");

    meet(LODI, BLUE(1, infantry, "[5,6]") "," GREEN(1, infantry, "[5,6]"));
    ck_assert_str_eq(holder_of_lodi(&world->truth.places), "red");
}

#define THREE_PLACES                                                                               \
    "'places':[{'name':'A','at':[1,1],'points':5,'holder':'red'},"                                 \
    "{'name':'B','at':[2,2],'points':1,'holder':'blue'},{'name':'C','at':[3,3],'points':4}]"

static size_t count_leaders(const char *first)
{
    MapSides sides = map_world_sides(world);
    MapSides leaders = map_leaders(world->layout, &world->truth.places, &sides);
    ck_assert_pstr_eq(leaders.names[0], first);
    return leaders.count;
}

START_TEST(victory_is_by_points_or_by_places)
{
    lay_out(THREE_PLACES ",'victory':{'target':6}", "");
    ck_assert_uint_eq(count_leaders("red"), 1);
    rule("'places':[{'at':[3,3],'holder':'blue'}]");
    ck_assert_uint_eq(count_leaders("blue"), 2);
    ck_assert(!map_is_over(world));
    world->layout = layout_of(THREE_PLACES ",'victory':{'by':'places','target':2}");
    ck_assert_uint_eq(count_leaders("blue"), 1);
    ck_assert(map_is_over(world));
    lay_out("", "");
    ck_assert_uint_eq(count_leaders(NULL), 0);
}

START_TEST(the_last_turn_ends_when_its_battles_do)
{
    meet("'victory':{'last_turn':1}", PAIR);
    ck_assert(!map_is_over(world));
    map_settle(world, world->engagements, ENGAGEMENT_RELEASED, NULL);
    assert_told("red", "The battle at 5N 6W is off. Its units are free to move.");
    ck_assert(map_is_over(world));
}

static const char *rightful(const char *victor)
{
    MapSides kept = {{victor}, 1};
    return map_rightful_holder(world->engagements, world->layout->places, victor ? &kept : NULL);
}

START_TEST(a_place_that_was_taken_is_due_to_the_true_victor_or_its_old_holder)
{
    meet(LODI, PAIR);
    win(0, "blue");
    ck_assert_pstr_eq(rightful("green"), "green");
    ck_assert_pstr_eq(rightful(NULL), "red");
}

START_TEST(a_place_that_was_held_is_due_only_to_a_new_victor)
{
    meet(LODI, PAIR);
    win(0, "red");
    ck_assert_pstr_eq(rightful("blue"), "blue");
    ck_assert_pstr_eq(rightful(NULL), NULL);

    meet("'places':[{'name':'Far','at':[9,9],'holder':'red'}]", PAIR);
    win(0, "red");
    ck_assert_pstr_eq(rightful("blue"), NULL);
}

TESTS("map_aftermath", a_place_that_was_taken_is_due_to_the_true_victor_or_its_old_holder,
      a_place_that_was_held_is_due_only_to_a_new_victor,
      t23_the_loser_falls_back_and_gives_up_its_place,
      an_attacker_falls_back_the_way_it_came_with_its_cargo,
      a_retreat_keeps_to_the_sheet_and_goes_round_what_is_in_the_way,
      a_unit_that_is_cut_off_stays_and_is_engaged_again, a_correction_puts_everything_back_first,
      a_unit_is_put_back_gathered_if_it_can_no_longer_spread,
      taking_back_an_outcome_stops_its_units_and_spares_those_ruled_on,
      those_who_fought_see_what_was_destroyed, a_place_goes_to_whoever_ends_a_turn_in_it_alone,
      victory_is_by_points_or_by_places, the_last_turn_ends_when_its_battles_do)
