/* Field of Battle at the table. Ann's French attack Bob's Prussians. */
#include "core/base/json_reader.h"
#include "core/referee/ending.h"
#include "tests/core/games.h"

#include <string.h>

static const char GAME[] = "field-of-battle";
enum { OLD_GUARD, GUNS, DRAGOONS, LINE, LANDWEHR, FUSILIERS, HUSSARS, MILITIA, BATTERY };
enum { GUARD, HORSE, FIRST, SECOND, THIRD, RESERVE };

#define RULING "'text':'Agreed','type':"
#define MELEE "'type':'melee','details':{'attacker':{'unit':%d%s},'defender':{'unit':%d%s}}"
#define LOSSES "'type':'losses','details':{'unit':%d,'stands':%d}"
#define MARGIN "'type':'morale_margin','details':{'failed_by':%d}"
#define COLUMN ",'formation':'column'"

static TestGame *started(const char *terms)
{
    return game_started(GAME, sample_list(GAME, ANN), sample_list(GAME, BOB), terms);
}

static TestGame *deploy_both(TestGame *test)
{
    for (int side = ANN; side <= BOB; side++)
        make(test, side, "'type':'deploy','details':%s",
             at(offered(test, side, "deploy"), "/details"));
    return test;
}

static TestGame *in_turn(int turn)
{
    TestGame *test = deploy_both(started("{}"));
    while (test->game.table.turn < turn)
        make(test, ANN, "'type':'next_turn'");
    return test;
}

/* The side's units in order, the first at `x`, and each as far in as `depths` says until a -1. */
static const char *layout(int side, int x, const int *depths, const char *off_table)
{
    const char *spots = "";
    for (int i = 0; depths[i] >= 0; i++)
        spots = text_format(arena, "%s%s{'unit':%d,'x':%d,'y':%d}", spots, i ? "," : "",
                            side * LANDWEHR + i, i ? 60 : x, depths[i]);
    return text_format(arena, "'details':{'layout':{'units':[%s],'off_table':[%s]}}", spots,
                       off_table);
}
#define DEPTHS(...) ((const int[]){__VA_ARGS__, -1})

static const char *verdict(TestGame *test, int side, const char *details)
{
    const char *code = json_text_at(odds(test, side, "'type':'deploy',%s", details), "code");
    return code ? code : "legal";
}

/* The last line of a melee's explanation. */
static const char *match(TestGame *test, int attacker, const char *how, int defender,
                         const char *stance)
{
    int side = test->game.table.units[attacker].side;
    json_t *stakes = odds(test, side, MELEE, attacker, how, defender, stance);
    json_t *lines = json_object_get(stakes, "explanation");
    ck_assert_msg(lines, "%s", at(stakes, ""));
    return json_string_value(json_array_get(lines, json_array_size(lines) - 1));
}

static const char *morale(const TestGame *test, int side)
{
    return test->game.table.sides[side].condition;
}

static const char *check_due(TestGame *test, int side)
{
    return at(view(test, side), text_format(arena, "/briefing/particulars/armies/%d/check", side));
}

START_TEST(f9_keeps_each_army_in_its_zone)
{
    TestGame *test = started("{}");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 18, DEPTHS(18, 9, 9, 9), "")), "legal");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 18, DEPTHS(19, 9, 9, 9), "")), "outside_zone");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 127, DEPTHS(9, 9, 9, 9), "")), "outside_zone");
    ck_assert_str_eq(verdict(test, BOB, layout(BOB, 18, DEPTHS(24, 9, 9, 9, 9), "")), "legal");
    const char *wide = layout(BOB, 12, DEPTHS(9, 9, 9, 9, 9), "");
    ck_assert_str_eq(verdict(test, BOB, wide), "outside_zone");
    ck_assert_str_eq(verdict(started("{'scenario':{'length':143}}"), BOB, wide), "legal");
    ck_assert_str_eq(verdict(started("{'scenario':{'length':143,'attacker':1}}"), BOB, wide),
                     "outside_zone");

    json_t *refused =
        odds(test, BOB, "'type':'deploy',%s", layout(BOB, 18, DEPTHS(9, 9, 25, 9, 9), ""));
    ck_assert_str_eq(at(refused, "/pointer"), "'/details/layout/units/2'");
}

START_TEST(f10_and_f11_limit_the_rear_and_the_reserve)
{
    TestGame *test = started("{}");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 60, DEPTHS(6, 6, 7, 7), "")), "legal");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 60, DEPTHS(6, 6, 6, 7), "")),
                     "too_many_at_rear");
    ck_assert_str_eq(verdict(test, BOB, layout(BOB, 60, DEPTHS(8, 8, 9, 9, 0), "5")), "legal");
    ck_assert_str_eq(verdict(test, BOB, layout(BOB, 60, DEPTHS(9, 9, 9), "4,5")),
                     "too_many_off_table");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 60, DEPTHS(9, 9), "1")), "too_many_off_table");
    make(test, ANN, RULING "'overrule_deployment',%s", layout(ANN, 0, DEPTHS(40, 0), "1"));
    ck_assert_str_eq(test->game.table.groups[HORSE].condition, "Off table");
}

START_TEST(a_layout_places_each_unit_once_and_before_play)
{
    TestGame *test = started("{}");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 60, DEPTHS(9, 9, 9), "")), "unplaced");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 60, DEPTHS(9, 9, 9, 9, 9), "")), "wrong_side");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 145, DEPTHS(9, 9, 9, 9), "")),
                     "beyond_the_table");
    ck_assert_str_eq(verdict(test, ANN, layout(ANN, 60, DEPTHS(9, 9, 9, 9), "1000")),
                     "no_such_division");
    ck_assert_str_eq(verdict(test, ANN,
                             "'details':{'layout':{'units':[{'unit':0,'x':1,'y':1},"
                             "{'unit':0,'x':2,'y':1}]}}"),
                     "placed_twice");
    const char *legal = layout(ANN, 60, DEPTHS(9, 9, 9, 9), "");
    make(test, ANN, "'type':'deploy',%s", legal);
    ck_assert_str_eq(at(offered(test, ANN, "deploy"), "/details/layout/units/0/x"), "60");
    ck_assert_str_eq(refusal(test, ANN, "'type':'next_turn'"), "not_deployed");
    ck_assert_str_eq(refusal(test, ANN, MELEE, GUNS, "", MILITIA, ""), "not_deployed");
    ck_assert_str_eq(verdict(deploy_both(test), ANN, legal), "deployed_already");
}

START_TEST(the_suggested_layout_is_legal_on_any_table)
{
    for (int length = 48; length <= 480; length += 16)
        deploy_both(started(text_format(arena, "{'scenario':{'length':%d,'depth':42}}", length)));
}

START_TEST(a_division_off_table_fights_once_it_has_arrived)
{
    TestGame *test = started("{}");
    make(test, ANN, "'type':'deploy',%s", layout(ANN, 60, DEPTHS(9, 9, 9, 9), ""));
    make(test, BOB, "'type':'deploy',%s", layout(BOB, 60, DEPTHS(9, 9, 9, 9), "5,5"));
    ck_assert_str_eq(refusal(test, ANN, MELEE, LINE, "", BATTERY, ""), "off_table");
    ck_assert_str_eq(refusal(test, BOB, LOSSES, BATTERY, 1), "off_table");
    ck_assert_str_eq(refusal(test, ANN, "'type':'arrive','details':{'division':5}"),
                     "no_such_division");
    make(test, BOB, "'type':'arrive','details':{'division':5}");
    ck_assert_str_eq(refusal(test, BOB, "'type':'arrive','details':{'division':5}"), "on_table");
    make(test, ANN, MELEE, LINE, "", BATTERY, "");
}

START_TEST(two_players_end_one_turn)
{
    TestGame *test = in_turn(1);
    make(test, BOB, "'type':'next_turn','details':{'from':1}");
    ck_assert_str_eq(refusal(test, ANN, "'type':'next_turn','details':{'from':1}"), "wrong_turn");
    make(test, ANN, RULING "'overrule_turn','details':{'turn':1000}");
    ck_assert_str_eq(refusal(test, ANN, "'type':'next_turn'"), "last_turn");
}

START_TEST(f4_to_f8_a_melee_starts_from_how_its_units_stand)
{
    TestGame *test = in_turn(1);
    ck_assert_str_eq(match(test, OLD_GUARD, COLUMN, LANDWEHR, COLUMN), "d12+1 against d6");
    ck_assert_str_eq(at(odds(test, ANN, MELEE, OLD_GUARD, COLUMN, LANDWEHR, COLUMN),
                        "/prospects/2/chance/exact"),
                     "'19/24'");
    json_t *melee = make(test, ANN, MELEE ",'faces':[7,3]", OLD_GUARD, COLUMN, LANDWEHR, COLUMN);
    ck_assert_str_eq(at(melee, "/says/1"), "'The charge won by 5, scoring 8 to 3.'");
    ck_assert_str_eq(at(melee, "/luck/0/got"), "1");
    ck_assert_str_eq(at(melee, "/luck/1/got"), "0");
    make(test, BOB, "'type':'melee_losses','details':{'defender':{'stands':2,'disordered':true}}");
    ck_assert_str_eq(test->game.table.units[LANDWEHR].condition, "In column, disordered");

    ck_assert_str_eq(at(offered(test, BOB, "melee"), "/details/defender/unit"), "0");
    ck_assert_str_eq(match(test, OLD_GUARD, "", LANDWEHR, ""), "d12+3 against d4");
    ck_assert_str_eq(match(test, OLD_GUARD, ",'formation':'line'", LANDWEHR, ",'modifier':1"),
                     "d12+1 against d4");
    make(test, BOB, "'type':'rally','details':{'unit':4}");
    make(test, ANN, "'type':'formation','details':{'unit':0,'column':false}");
    ck_assert_str_eq(match(test, OLD_GUARD, "", LANDWEHR, ""), "d12+1 against d4");
    ck_assert_str_eq(refusal(test, BOB, "'type':'rally','details':{'unit':4}"), "not_disordered");
    ck_assert_str_eq(refusal(test, ANN, "'type':'formation','details':{'unit':0}"), "no_change");
}

START_TEST(a_melee_follows_the_house_rules)
{
    TestGame *book = deploy_both(started("{'options':{'melee_die':'combat','cap_at_12':true}}"));
    json_t *capped = make(book, ANN, MELEE ",'faces':[12,12]", OLD_GUARD, "", LANDWEHR, COLUMN);
    ck_assert_str_eq(at(capped, "/says/1"), "'It was a tie, at 12 each.'");
    TestGame *test = deploy_both(
        started("{'options':{'melee_die':'defence_with_cavalry','carry_downs':false}}"));
    ck_assert_str_eq(match(test, GUNS, "", LANDWEHR, ""), "d12 against d10");
    ck_assert_str_eq(match(test, DRAGOONS, "", LANDWEHR, ",'modifier':-2"), "d8 against d4");
}

START_TEST(a_melee_is_between_enemies_and_waits_for_its_losses)
{
    TestGame *test = in_turn(1);
    ck_assert_str_eq(refusal(test, ANN, MELEE, LINE, "", GUNS, ""), "wrong_side");
    ck_assert_str_eq(refusal(test, BOB, MELEE, LINE, "", MILITIA, ""), "wrong_side");
    ck_assert_str_eq(refusal(test, ANN, MELEE, LINE, "", 1000, ""), "no_such_unit");
    ck_assert_str_eq(refusal(test, ANN, MELEE ",'faces':[1,5]", LINE, "", MILITIA, ""),
                     "wrong_dice");
    ck_assert_str_eq(refusal(test, ANN, "'type':'melee_losses'"), "no_melee");
    make(test, ANN, MELEE ",'faces':[1,4]", LINE, "", MILITIA, "");
    ck_assert_str_eq(at(view(test, ANN), "/sides/0/briefing/awaited"), "true");
    ck_assert_str_eq(refusal(test, BOB, "'type':'next_turn'"), "losses_due");
    ck_assert_str_eq(
        refusal(test, ANN, "'type':'melee_losses','details':{'attacker':{'stands':5}}"),
        "over_strength");
    make(test, ANN, RULING "'overrule_unit','details':{'unit':3,'fate':'fled'}");
    make(test, BOB, "'type':'next_turn'");
}

START_TEST(f2_destroys_each_arm_at_its_own_count)
{
    const int stands[] = {[LANDWEHR] = 5, [HUSSARS] = 4, [BATTERY] = 3};
    TestGame *test = in_turn(1);
    for (int unit = LANDWEHR; unit <= BATTERY; unit += 2) {
        ck_assert_str_eq(refusal(test, BOB, LOSSES, unit, stands[unit] + 1), "over_strength");
        make(test, BOB, LOSSES, unit, stands[unit] - 1);
        ck_assert_int_eq(test->game.table.units[unit].fate, UNIT_FIGHTING);
        make(test, BOB, LOSSES, unit, 1);
        ck_assert_int_eq(test->game.table.units[unit].fate, UNIT_DESTROYED);
        ck_assert_str_eq(refusal(test, ANN, MELEE, LINE, "", unit, ""), "unit_gone");
    }
    ck_assert_str_eq(refusal(test, BOB, LOSSES, MILITIA, 0), "no_change");
    ck_assert_str_eq(refusal(test, ANN, LOSSES, MILITIA, 1), "wrong_side");
    make(test, BOB, LOSSES, MILITIA, 5);
    ck_assert(!test->game.table.decided);
    make(test, BOB, "'type':'losses','details':{'unit':5,'fled':true}");
    ck_assert(test->game.table.decided && test->game.table.winner == ANN);
}

START_TEST(f3_pays_morale_points_for_stands)
{
    TestGame *test = in_turn(1);
    ck_assert_str_eq(morale(test, BOB), "7 morale points");
    ck_assert_str_eq(morale(test, ANN), "4 morale points");
    make(test, ANN, "'type':'losses','details':{'unit':3,'disordered':true}");
    make(test, ANN, LOSSES, LINE, 1);
    ck_assert_str_eq(at(make(test, ANN, LOSSES, OLD_GUARD, 1), "/says/1"),
                     "'That left Ann 1 morale point.'");
    make(test, ANN, LOSSES, OLD_GUARD, 1);
    ck_assert_str_eq(morale(test, ANN), "0 morale points");
    make(test, ANN, RULING "'overrule_unit','details':{'unit':0,'change':1}");
    ck_assert_str_eq(morale(test, ANN), "1 morale point");
    make(test, ANN, RULING "'overrule_army','details':{'morale_points':9}");
    make(test, ANN, LOSSES, GUNS, 2);
    ck_assert_str_eq(morale(test, ANN), "7 morale points");
}

START_TEST(f12_forbids_allows_or_compels_a_check)
{
    TestGame *test = in_turn(2);
    ck_assert_str_eq(check_due(test, ANN), "'forbidden'");
    ck_assert_str_eq(refusal(test, ANN, "'type':'morale_check'"), "too_early");
    ck_assert_str_eq(refusal(test, ANN, MARGIN, 4), "too_early");
    make(test, ANN, LOSSES, OLD_GUARD, 2);
    ck_assert_str_eq(check_due(test, ANN), "'compulsory'");
    ck_assert_str_eq(at(offered(test, ANN, "morale_check"), "/prominence"), "'main'");
    make(test, ANN, MARGIN, 0);
    make(test, ANN, "'type':'next_turn'");
    make(test, ANN, MARGIN, 0);
    ck_assert(!test->game.table.sides[ANN].voluntary_retreat);
    ck_assert_str_eq(check_due(test, BOB), "'voluntary'");
    make(test, BOB, "'type':'morale_check'");
}

START_TEST(f13_holds_or_retreats_by_the_margin)
{
    TestGame *test = in_turn(3);
    ck_assert_str_eq(at(odds(test, BOB, "'type':'morale_check'"), "/prospects/2/chance/exact"),
                     "'11/24'");
    ck_assert_str_eq(at(make(test, BOB, "'type':'morale_check','faces':[6,6]"), "/says/1"),
                     "'The army held.'");
    ck_assert_str_eq(refusal(test, BOB, "'type':'retreat','details':{'units':[4]}"), "no_retreat");

    make(test, BOB, "'type':'morale_check','faces':[6,9]");
    ck_assert_str_eq(refusal(test, ANN, "'type':'next_turn'"), "retreat_due");
    ck_assert_str_eq(refusal(test, BOB, "'type':'retreat'"), "nobody_retreats");
    ck_assert_str_eq(refusal(test, BOB, "'type':'retreat','details':{'units':[0]}"), "wrong_side");
    make(test, BOB, "'type':'retreat','details':{'units':[4,5,6,4]}");
    ck_assert_int_eq(side_strength(&test->game.table, BOB), 5 + 3);
    ck_assert(!test->game.table.decided);

    make(test, BOB, "'type':'morale_check','faces':[6,10]");
    ck_assert(test->game.table.decided && test->game.table.winner == ANN);
    ck_assert_str_eq(refusal(test, ANN, "'type':'next_turn'"), "battle_decided");
    make(test, BOB, RULING "'overrule_army','details':{'stands_fast':true}");
    ck_assert(!test->game.table.decided && test->game.table.sides[BOB].voluntary_retreat);
}

START_TEST(f14_charges_once_for_rolling_by_choice_whoever_wins)
{
    TestGame *test = in_turn(3);
    ck_assert_ptr_nonnull(strstr(at(make(test, ANN, MARGIN, 0), "/says"), "extra downgrade"));
    ck_assert_ptr_null(strstr(at(make(test, ANN, MARGIN, 0), "/says"), "extra downgrade"));
    make(test, BOB, LOSSES, LANDWEHR, 4);
    make(test, BOB, LOSSES, MILITIA, 3);
    make(test, BOB, MARGIN, 4);
    Side sides[2] = {0};
    report_from_table(arena, &test->game.table, &(Report){.sides = sides, 2});
    ck_assert(sides[ANN].result == RESULT_WIN && sides[ANN].voluntary_retreat);
    ck_assert(sides[BOB].result == RESULT_LOSS && !sides[BOB].voluntary_retreat);
}

START_TEST(an_army_comes_as_its_campaign_left_it)
{
    TestGame *test = game_between(GAME, sample_list(GAME, ANN), sample_list(GAME, BOB));
    Game trial = started("{}")->game;
    const Wear wear[] = {{trial.table.units[OLD_GUARD].id, 4, .downgrades = 1},
                         {trial.table.units[GUNS].id, .destroyed = true}};
    test->contingents[ANN].wear = wear;
    test->contingents[ANN].wear_count = COUNT_OF(wear);
    make(test, ANN, "'type':'start'");
    make(test, BOB, "'type':'agree'");
    ck_assert_str_eq(morale(test, ANN), "3 morale points");
    ck_assert_ptr_nonnull(strstr(test->game.table.units[OLD_GUARD].profile, "10/8"));
    ck_assert_str_eq(match(deploy_both(test), OLD_GUARD, "", FUSILIERS, ""), "d8 against d6");
}

START_TEST(a_sparse_list_plays_or_is_told_what_it_lacks)
{
    const char *bare = "{'divisions':[{},{'units':[{'dice':'8/6'},{'stands_lost':9}]}]}";
    TestGame *test = deploy_both(game_started(GAME, bare, bare, "{}"));
    make(test, ANN, LOSSES, 0, 1);
    ck_assert_str_eq(refusal(test, ANN, "'type':'morale_check'"), "no_leadership");
    ck_assert_str_eq(at(offered(test, ANN, "morale_margin"), "/prominence"), "'main'");
    make(test, ANN, MELEE, 0, "", 2, "");
    make(test, ANN,
         "'type':'melee_losses','details':{'attacker':{'stands':4},'defender':{'stands':5}}");
    ck_assert(test->game.table.decided && test->game.table.winner == NOBODY);

    test = game_between(GAME, bare, "{'divisions':[{'units':[{'combat':'d8'}]}]}");
    ck_assert_str_eq(refusal(test, ANN, "'type':'start'"), "dice_needed");
}

START_TEST(f3_pays_for_stands_that_were_given_back)
{
    const char *list = "{'morale_points':9,'divisions':[{'units':[{'dice':'10/4'}]}]}";
    TestGame *test = game_started("field-of-battle", list, list, "{}");
    for (int side = ANN; side <= BOB; side++)
        make(test, side, "'type':'deploy','details':%s",
             at(offered(test, side, "deploy"), "/details"));
    const char *lose_two = "'type':'losses','details':{'unit':0,'stands':2}";
    make(test, ANN, "%s", lose_two);
    make(test, ANN, "'type':'overrule_army','text':'x','details':{'morale_points':5}");
    make(test, ANN, "'type':'overrule_unit','text':'x','details':{'unit':0,'change':2}");
    ck_assert_str_eq(at(make(test, ANN, "%s", lose_two), "/figures/0/condition"),
                     "'3 morale points'");
}

TESTS("field of battle referee", f9_keeps_each_army_in_its_zone,
      f10_and_f11_limit_the_rear_and_the_reserve, a_layout_places_each_unit_once_and_before_play,
      the_suggested_layout_is_legal_on_any_table, a_division_off_table_fights_once_it_has_arrived,
      two_players_end_one_turn, f4_to_f8_a_melee_starts_from_how_its_units_stand,
      a_melee_follows_the_house_rules, a_melee_is_between_enemies_and_waits_for_its_losses,
      f2_destroys_each_arm_at_its_own_count, f3_pays_morale_points_for_stands,
      f12_forbids_allows_or_compels_a_check, f13_holds_or_retreats_by_the_margin,
      f14_charges_once_for_rolling_by_choice_whoever_wins, an_army_comes_as_its_campaign_left_it,
      a_sparse_list_plays_or_is_told_what_it_lacks, f3_pays_for_stands_that_were_given_back)
