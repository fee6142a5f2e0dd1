#include "tests/core/tools.h"

static json_t *shoot(const char *fields)
{
    return call_tool("macduff", "shooting", text_format(arena, "{%s}", fields));
}

static const char *answer(const char *fields, const char *pointer)
{
    return at(shoot(fields), pointer);
}

START_TEST(small_arms_roll_a_die_for_every_four_figures)
{
    ck_assert_str_eq(answer("'weapon':'musket','figures':19,'guns':9", "/dice"), "4");
    ck_assert_str_eq(answer("'weapon':'rifle','figures':20", "/dice"), "5");
}

START_TEST(a_gun_rolls_one_die_with_shot_and_two_with_canister)
{
    ck_assert_str_eq(answer("'weapon':'shot','guns':3,'figures':40", "/dice"), "3");
    ck_assert_str_eq(answer("'weapon':'canister','guns':3", "/dice"), "6");
}

static void assert_reach(const char *weapon, const char *scale, double inches)
{
    const char *fields =
        text_format(arena, "'weapon':'%s','options':{'scale':'%s'}", weapon, scale);
    json_t *reply = shoot(text_format(arena, "%s,'range':%g", fields, inches));
    ck_assert_str_eq(at(reply, "/reach_inches"), text_format(arena, "%g", inches));
    ck_assert_str_eq(at(reply, "/range_yards"), at(reply, "/reach_yards"));
    ck_assert_str_eq(answer(text_format(arena, "%s,'range':%g", fields, inches + 0.01), "/code"),
                     "'out_of_range'");
}

START_TEST(a_weapon_reaches_its_range_and_no_further)
{
    assert_reach("musket", "standard", 8);
    assert_reach("rifle", "standard", 16);
    assert_reach("shot", "standard", 36);
    assert_reach("canister", "standard", 12);
}

START_TEST(with_10_mm_figures_ranges_are_the_same_in_yards)
{
    assert_reach("musket", "10mm", 2);
    assert_reach("rifle", "10mm", 4);
    assert_reach("shot", "10mm", 9);
    assert_reach("canister", "10mm", 3);
    ck_assert_str_eq(
        answer("'weapon':'musket','range':1.5,'options':{'scale':'10mm'}", "/modifier"), "-1");
}

START_TEST(only_small_arms_lose_one_over_half_range)
{
    ck_assert_str_eq(answer("'weapon':'musket','range':4", "/modifier"), "0");
    ck_assert_str_eq(answer("'weapon':'musket','range':4.01", "/modifier"), "-1");
    ck_assert_str_eq(answer("'weapon':'rifle','range':8", "/modifier"), "0");
    ck_assert_str_eq(answer("'weapon':'shot','range':36", "/modifier"), "0");
    ck_assert_str_eq(answer("'weapon':'canister','range':12", "/modifier"), "0");
}

START_TEST(modifiers_add_up_and_each_has_its_line)
{
    json_t *reply = shoot("'weapon':'rifle','figures':8,'range':9,'shaken':true");
    ck_assert_str_eq(at(reply, "/modifier"), "-2");
    ck_assert_str_eq(at(reply, "/explanation"),
                     "['8 figures, at a die for every 4: 2 dice.',"
                     "'-1 for small arms over half range.','-1 for being shaken.',"
                     "'Normal target: a modified 5 is one hit, and a modified 6 is two.',"
                     "'This shot cannot hit: even a 6 falls short.']");
}

START_TEST(hits_follow_the_modified_score)
{
    ck_assert_str_eq(answer("'weapon':'shot'", "/hits_by_face"), "[0,0,0,0,1,2]");
    ck_assert_str_eq(answer("'weapon':'shot','shaken':true", "/hits_by_face"), "[0,0,0,0,0,1]");
    ck_assert_str_eq(answer("'weapon':'shot','target':'difficult'", "/hits_by_face"),
                     "[0,0,0,0,0,1]");
}

START_TEST(a_shot_that_cannot_hit_says_so)
{
    json_t *cover = shoot("'weapon':'rifle','range':9,'target':'difficult','figures':12");
    ck_assert_str_eq(at(cover, "/can_hit"), "false");
    ck_assert_str_eq(chances_at(cover, "/odds/hits"), "1");
    json_t *few = shoot("'weapon':'musket','figures':3");
    ck_assert_str_eq(at(few, "/can_hit"), "false");
    ck_assert_str_eq(at(few, "/explanation/2"), "'This shot cannot hit: it has no dice.'");
    ck_assert_str_eq(answer("'weapon':'musket','figures':4", "/can_hit"), "true");
}

START_TEST(a_volley_has_exact_odds_and_no_result_until_it_is_rolled)
{
    json_t *reply = shoot("'weapon':'musket','range':4,'figures':18");
    ck_assert_str_eq(chances_at(reply, "/odds/hits"),
                     "16/81 16/81 22/81 13/81 145/1296 13/324 11/648 1/324 1/1296");
    ck_assert_str_eq(at(reply, "/odds/mean"), "2");
    ck_assert_str_eq(at(reply, "/odds/shaken"), "missing");
    ck_assert_str_eq(at(reply, "/result"), "missing");
}

START_TEST(a_roll_scores_hits)
{
    ck_assert_str_eq(answer("'weapon':'musket','figures':16,'roll':[4,5,6,6]", "/result"),
                     "{'roll':[4,5,6,6],'hits':5}");
    ck_assert_str_eq(
        answer("'weapon':'musket','figures':16,'range':5,'roll':[4,5,6,6]", "/result/hits"), "2");
    ck_assert_str_eq(answer("'weapon':'shot','guns':3,'volleys':2,'roll_for_me':true", "/result"),
                     "{'roll':[1,2,3,4,5,6],'hits':3}");
}

START_TEST(a_roll_holds_every_volleys_dice)
{
    ck_assert_str_eq(answer("'weapon':'shot','guns':2,'volleys':2,'roll':[6,6]", "/code"),
                     "'wrong_dice'");
    ck_assert_str_eq(answer("'weapon':'shot','guns':1,'roll':[7]", "/code"), "'wrong_dice'");
    ck_assert_str_eq(answer("'weapon':'shot','roll':[6]", "/code"), "'wrong_dice'");
}

START_TEST(a_long_bombardment_may_shake_its_target)
{
    json_t *reply = shoot("'weapon':'shot','range':30,'guns':3,'volleys':10,"
                          "'target_unit':{'start':24,'figures':24}");
    ck_assert_str_eq(at(reply, "/dice"), "3");
    ck_assert_str_eq(at(reply, "/dice_in_all"), "30");
    ck_assert_str_eq(at(reply, "/hits_to_shake"), "12");
    ck_assert_str_eq(at(reply, "/odds/shaken/exact"), "'54536838428051/68630377364883'");
    ck_assert_str_eq(at(reply, "/odds/hits/60/exact"), "'1/221073919720733357899776'");
}

static json_t *one_gun_at(int figures, int start)
{
    return shoot(text_format(
        arena, "'weapon':'shot','guns':1,'roll':[6],'target_unit':{'start':%d,'figures':%d}", start,
        figures));
}

START_TEST(a_unit_is_shaken_at_or_below_half)
{
    ck_assert_str_eq(at(one_gun_at(8, 16), "/odds/shaken/exact"), "'1'");
    ck_assert_str_eq(at(one_gun_at(8, 15), "/odds/shaken/exact"), "'1/3'");
    ck_assert_str_eq(at(one_gun_at(10, 16), "/odds/shaken/exact"), "'1/6'");
    ck_assert_str_eq(at(one_gun_at(10, 15), "/odds/shaken/exact"), "'0'");
    ck_assert_str_eq(at(one_gun_at(17, 16), "/code"), "'over_strength'");
}

START_TEST(each_hit_removes_a_figure_while_there_are_any)
{
    ck_assert_str_eq(at(one_gun_at(10, 15), "/result"),
                     "{'roll':[6],'hits':2,'figures_left':8,'shaken':false}");
    ck_assert_str_eq(at(one_gun_at(1, 15), "/result"),
                     "{'roll':[6],'hits':2,'figures_left':0,'shaken':true}");
}

START_TEST(there_may_be_300_dice_in_all)
{
    assert_chances_sum_to_one(shoot("'weapon':'canister','guns':5,'volleys':30"), "/odds/hits");
    json_t *reply = shoot("'weapon':'shot','guns':7,'volleys':43");
    ck_assert_str_eq(at(reply, "/code"), "'too_many_dice'");
    ck_assert_str_eq(at(reply, "/pointer"), "'/volleys'");
    ck_assert_str_eq(answer("'weapon':'musket','figures':1204", "/pointer"), "'/figures'");
}

TESTS("macduff shooting", small_arms_roll_a_die_for_every_four_figures,
      a_gun_rolls_one_die_with_shot_and_two_with_canister,
      a_weapon_reaches_its_range_and_no_further, with_10_mm_figures_ranges_are_the_same_in_yards,
      only_small_arms_lose_one_over_half_range, modifiers_add_up_and_each_has_its_line,
      hits_follow_the_modified_score, a_shot_that_cannot_hit_says_so,
      a_volley_has_exact_odds_and_no_result_until_it_is_rolled, a_roll_scores_hits,
      a_roll_holds_every_volleys_dice, a_long_bombardment_may_shake_its_target,
      a_unit_is_shaken_at_or_below_half, each_hit_removes_a_figure_while_there_are_any,
      there_may_be_300_dice_in_all)
