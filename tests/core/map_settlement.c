#include "core/map/settlement.h"
#include "tests/core/maps.h"

#define NEWS(words) "The battle at 5N 6W: " words "."

static MapEngagement *meet(void)
{
    lay_out("",
            BLUE(1, infantry, "[5,5]") "," BLUE(2, mortar, "[1,1]") "," RED(1, infantry, "[5,6]"));
    resolve("", "");
    world->notices_count = 0;
    return world->engagements;
}

static bool propose(const char *side, MapEngagementStatus wish, const char *day)
{
    return map_propose(world, world->engagements, (MapWish){side, wish, day}, false);
}

START_TEST(a_proposal_is_told_once_and_granted_when_all_have_made_it)
{
    meet();
    ck_assert(!propose("blue", ENGAGEMENT_DICED, NULL));
    ck_assert(!propose("blue", ENGAGEMENT_DICED, NULL));
    assert_told("red", NEWS("blue would rather dice for it"));
    ck_assert(!propose("red", ENGAGEMENT_RELEASED, NULL));
    assert_told("red", NEWS("red would rather call it off"));
    ck_assert(propose("red", ENGAGEMENT_DICED, NULL));
    assert_told("red", "");
    assert_told("green", "");
}

START_TEST(one_that_is_unopposed_is_granted_at_once)
{
    MapEngagement *engagement = meet();
    ck_assert(map_propose(world, engagement, (MapWish){"blue", ENGAGEMENT_RELEASED}, true));
    assert_told("red", "");
}

START_TEST(one_that_is_withdrawn_no_longer_counts)
{
    MapEngagement *engagement = meet();
    map_withdraw_proposal(world, engagement, "blue");
    assert_told("red", "");
    propose("blue", ENGAGEMENT_WAITING, NULL);
    assert_told("red", NEWS("blue would rather it had no last day"));
    map_withdraw_proposal(world, engagement, "blue");
    assert_told("red", NEWS("blue would rather fight it after all"));
    ck_assert(!propose("red", ENGAGEMENT_WAITING, NULL));
}

START_TEST(a_new_last_day_drops_only_the_days_that_were_proposed)
{
    MapEngagement *engagement = meet();
    propose("blue", ENGAGEMENT_WAITING, "2026-03-20");
    assert_told("red", NEWS("blue would rather fight it by 20 March 2026"));
    propose("red", ENGAGEMENT_DICED, NULL);
    told("red");
    map_postpone(world, engagement, "2026-03-14");
    assert_told("red", NEWS("it is to be fought by 14 March 2026"));
    ck_assert_uint_eq(engagement->wishes_count, 1);
    ck_assert_str_eq(engagement->wishes->side, "red");
    ck_assert(!map_is_overdue(engagement, "2026-03-14") &&
              map_is_overdue(engagement, "2026-03-15"));

    map_postpone(world, engagement, NULL);
    assert_told("red", NEWS("it no longer has a last day"));
    ck_assert(!map_is_overdue(engagement, "2026-03-15"));
}

START_TEST(one_side_can_only_bring_the_day_forward_and_with_notice)
{
    const char *earliest = "2026-03-08";
    ck_assert(map_is_fair_notice(&(MapEngagement){0}, earliest, earliest));
    MapEngagement due = {.due_on = "2026-03-14"};
    ck_assert(map_is_fair_notice(&due, "2026-03-13", earliest));
    ck_assert(!map_is_fair_notice(&due, "2026-03-07", earliest));
    ck_assert(!map_is_fair_notice(&due, "2026-03-15", earliest));
    ck_assert(!map_is_fair_notice(&due, NULL, earliest));
}

static int roll_highest(void *context, int sides)
{
    (void)context;
    return sides;
}

START_TEST(only_those_who_fight_can_be_conceded_to_or_win_at_dice)
{
    const MapEngagement *engagement = meet();
    MapSides opponents = map_opponents(engagement, "red");
    ck_assert_uint_eq(opponents.count, 1);
    ck_assert_str_eq(opponents.names[0], "blue");
    ck_assert_str_eq(map_dice_for(engagement, &(Roller){roll_highest}), "red");
}

START_TEST(t16_a_gun_is_called_once)
{
    MapEngagement *engagement = meet();
    ck_assert(!map_call_gun(world, engagement, "blue", 1));
    ck_assert(!map_call_gun(world, engagement, "red", 2));
    ck_assert(map_call_gun(world, engagement, "blue", 2));
    ck_assert(map_call_gun(world, engagement, "blue", 2));
    ck_assert_uint_eq(engagement->calls_count, 1);
    assert_told("red", NEWS("blue called on Mortars 2"));
}

TESTS("map_settlement", a_proposal_is_told_once_and_granted_when_all_have_made_it,
      one_that_is_unopposed_is_granted_at_once, one_that_is_withdrawn_no_longer_counts,
      a_new_last_day_drops_only_the_days_that_were_proposed,
      one_side_can_only_bring_the_day_forward_and_with_notice,
      only_those_who_fight_can_be_conceded_to_or_win_at_dice, t16_a_gun_is_called_once)
