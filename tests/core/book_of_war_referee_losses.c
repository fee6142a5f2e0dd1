/* Attacks, ranks and breaking: B12, B17 and B18. */
#include "core/base/json_reader.h"
#include "core/rulesets/book_of_war/check.h"
#include "tests/core/book_of_war_games.h"

#define ATTACK "'type':'attack','details':{'unit':%d,'target':%d%s}"
#define REFORM "'type':'reform','details':{'unit':%d,'files':%d}"

static const char *const game = "book-of-war";

START_TEST(an_attack_rolls_the_units_dice_and_each_hit_kills)
{
    TestGame *test = bow_game();
    ck_assert_str_eq(at(odds(test, ANN, ATTACK, SPEARS, BONES, ""), "/prospects/5/chance/exact"),
                     "'1/32'");
    ck_assert_str_eq(refusal(test, ANN, ATTACK ",'faces':[6]", SPEARS, BONES, ""), "wrong_dice");
    ck_assert_str_eq(
        at(make(test, ANN, ATTACK ",'faces':[1,3,4,5,6]", SPEARS, BONES, ""), "/says"),
        "['Spears attacked Bones, needing 4: 3 hits.','Bones lost 3 models.','That left 1 rank.']");
    make(test, ANN, ATTACK ",'faces':[6,6,6,6,6]", SPEARS, TROLL, ",'hits_kill':false");
    ck_assert_str_eq(bow_seen(test, "/units/7/left"), "2");
    make(test, ANN, ATTACK ",'faces':[6,6,6,6,6]", SPEARS, TROLL, "");
    ck_assert_str_eq(bow_seen(test, "/units/7/fate"), "'destroyed'");
}

START_TEST(an_attack_needs_a_unit_of_each_side_and_a_battle_under_way)
{
    TestGame *test = game_started(game, sample_list(game, ANN), sample_list(game, BOB), "{}");
    ck_assert_str_eq(refusal(test, ANN, ATTACK, SPEARS, BONES, ""), "out_of_turn");
    test = bow_game();
    bow_lose(test, TROLL, 2);
    ck_assert_str_eq(refusal(test, ANN, ATTACK, SPEARS, BOWS, ""), "wrong_side");
    ck_assert_str_eq(refusal(test, ANN, ATTACK, BONES, RAGS, ""), "wrong_side");
    ck_assert_str_eq(refusal(test, ANN, ATTACK, SPEARS, TROLL, ""), "unit_gone");
    ck_assert_str_eq(refusal(test, BOB, ATTACK, TROLL, SPEARS, ""), "unit_gone");
}

START_TEST(numbers_that_the_list_lacks_are_asked_once)
{
    TestGame *test = bow_game();
    ck_assert_str_eq(refusal(test, ANN, ATTACK, SCOUTS, BONES, ""), "attack_unknown");
    ck_assert_str_eq(refusal(test, ANN, ATTACK, SCOUTS, BONES, ",'attacks':2"), "attack_unknown");
    make(test, ANN, ATTACK, SCOUTS, BONES, ",'attacks':2,'hits_on':6");
    ck_assert_str_eq(at(odds(test, ANN, ATTACK, SCOUTS, BONES, ""), "/prospects/2/chance/exact"),
                     "'1/36'");
}

START_TEST(a_rank_counts_while_it_holds_the_least_width)
{
    static const struct {
        BowUnit unit;
        int ranks;
    } cases[] = {
        {{.models = 20, .base_mm = 20, .files = 5}, 4},
        {{.models = 19, .base_mm = 20, .files = 5}, 3},
        {{.models = 13, .base_mm = 20, .files = 8}, 2},
        {{.models = 12, .base_mm = 20, .files = 8}, 1},
        {{.models = 3, .base_mm = 20, .files = 5}, 1},
        {{.models = 20, .base_mm = 20, .files = 2}, 1},
        {{.models = 11, .files = 4}, 2},
        {{.models = 11}, 1},
        {{.type = "artillery", .models = 4, .base_mm = 100, .files = 1}, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_int_eq(bow_ranks(&cases[i].unit), cases[i].ranks);
}

START_TEST(losses_bare_a_unit_to_stress)
{
    TestGame *test = bow_game();
    make(test, ANN, "'type':'stress','details':{'unit':0,'stress':1}");
    ck_assert_str_eq(refusal(test, ANN, "'type':'losses','details':{'unit':0,'lost':11}"),
                     "over_strength");
    bow_lose(test, SPEARS, 1);
    make(test, ANN, "'type':'activate','details':{'group':0}");
    ck_assert_str_eq(at(offered(test, BOB, "spend_stress"), "/details"),
                     "{'units':[{'unit':0,'stress':1}]}");
}

START_TEST(a_unit_changes_its_front_within_the_rules)
{
    TestGame *test = bow_game();
    ck_assert_str_eq(refusal(test, ANN, REFORM, SPEARS, 4), "frontage");
    ck_assert_str_eq(refusal(test, ANN, REFORM, SPEARS, 7), "two_ranks");
    ck_assert_str_eq(refusal(test, ANN, REFORM, SPEARS, 5), "no_change");
    ck_assert_str_eq(refusal(test, BOB, REFORM, SPEARS, 6), "wrong_side");
    make(test, ANN, REFORM, SPEARS, 6);
    ck_assert_str_eq(bow_seen(test, "/units/0/condition"), "'1 rank'");
}

START_TEST(a_group_breaks_at_half_and_counts_whole)
{
    TestGame *test = bow_game();
    bow_lose(test, KNIGHTS, 7);
    ck_assert_str_eq(bow_seen(test, "/sides/0/condition"), "'3 units from breaking'");
    ck_assert_str_eq(at(bow_lose(test, KNIGHTS, 1), "/says"),
                     "['Ann lost Knights.','Ann's Wing broke.']");
    ck_assert_str_eq(bow_seen(test, "/units/4/fate"), "'fled'");
    ck_assert_str_eq(bow_seen(test, "/sides/0/condition"), "'1 unit from breaking'");
    ck_assert_str_eq(refusal(test, ANN, "'type':'activate','details':{'group':1}"), "group_gone");
    ck_assert_str_eq(bow_seen(test, "/decided"), "false");

    ck_assert_str_eq(at(bow_lose(test, SCOUTS, 8), "/says"),
                     "['Ann lost Scouts.','Ann's army broke.']");
    ck_assert_str_eq(bow_seen(test, "/winner"), "1");
    ck_assert_str_eq(refusal(test, ANN, "'type':'activate','details':{'group':0}"),
                     "battle_decided");
}

START_TEST(by_models_every_model_counts)
{
    TestGame *test = bow_game_of(NULL, NULL, "{'options':{'break_by':'models'}}");
    bow_lose(test, KNIGHTS, 8);
    ck_assert_str_eq(bow_seen(test, "/groups/1/condition"), "'1 model from breaking'");
    bow_lose(test, BOWS, 1);
    ck_assert_str_eq(bow_seen(test, "/groups/1/condition"), "'Broken'");
    bow_lose(test, SPEARS, 4);
    ck_assert_str_eq(bow_seen(test, "/sides/0/condition"), "'1 model from breaking'");
    bow_lose(test, HALBERDS, 1);
    ck_assert_str_eq(bow_seen(test, "/winner"), "1");
}

START_TEST(by_points_a_unit_counts_when_it_is_gone)
{
    TestGame *test = bow_game_of(NULL, NULL, "{'options':{'break_by':'points'}}");
    bow_lose(test, BOWS, 10);
    bow_lose(test, KNIGHTS, 7);
    ck_assert_str_eq(bow_seen(test, "/sides/0/condition"), "'85 points from breaking'");
    bow_lose(test, KNIGHTS, 1);
    ck_assert_str_eq(bow_seen(test, "/winner"), "1");
}

START_TEST(what_a_campaign_took_is_not_a_loss)
{
    TestGame *test = game_between(game, sample_list(game, ANN), sample_list(game, BOB));
    json_t *wing =
        json_array_get(json_object_get(test->contingents[ANN].army->list, "groups"), WING);
    Wear wear = {json_text_at(json_array_get(json_object_get(wing, "units"), 0), "id"),
                 .destroyed = true};
    test->contingents[ANN].wear = &wear;
    test->contingents[ANN].wear_count = 1;
    make(test, ANN, "'type':'start'");
    make(test, BOB, "'type':'agree'");
    ck_assert_str_eq(bow_seen(test, "/groups/1/condition"), "'1 unit from breaking'");
    ck_assert_str_eq(bow_seen(test, "/sides/0/condition"), "'2 units from breaking'");
}

START_TEST(a_general_whose_unit_is_lost_stands_alone)
{
    TestGame *test = bow_game();
    make(test, ANN, "'type':'activate','details':{'group':0,'general_with':2}");
    bow_lose(test, SCOUTS, 8);
    make(test, ANN, "'type':'overrule_group','details':{'group':0},'text':'Again.'");
    ck_assert_str_eq(at(offered(test, ANN, "activate"), "/details/general_with"), "-1");
}

START_TEST(the_players_can_mend_what_broke)
{
    TestGame *test = bow_game();
    bow_lose(test, KNIGHTS, 8);
    bow_lose(test, SCOUTS, 8);
    make(test, ANN, "'type':'overrule_army','details':{'army':0,'fights_on':true},'text':'Go on.'");
    ck_assert_str_eq(bow_seen(test, "/decided"), "false");
    make(test, ANN,
         "'type':'overrule_unit','details':{'unit':3,'change':1},'text':'One was left.'");
    ck_assert_str_eq(bow_seen(test, "/units/4/fate"), "'fighting'");
    make(test, ANN,
         "'type':'overrule_group','details':{'group':1,'nerve':'steady'},'text':'Oath.'");
    bow_lose(test, KNIGHTS, 1);
    ck_assert_str_eq(bow_seen(test, "/units/4/fate"), "'fighting'");
    make(test, ANN,
         "'type':'overrule_group','details':{'group':2,'nerve':'broken'},'text':'Dawn.'");
    ck_assert_str_eq(bow_seen(test, "/winner"), "0");
}

START_TEST(a_unit_put_back_in_a_broken_group_is_said_to_flee)
{
    TestGame *test = bow_game();
    bow_lose(test, KNIGHTS, 8);
    json_t *ruling =
        make(test, ANN, "'type':'overrule_unit','text':'x','details':{'unit':%d}", BOWS);
    ck_assert_str_eq(at(ruling, "/says/1"), "'Bows fled again, since Wing was still broken.'");
}

TESTS("book of war referee: losses", an_attack_rolls_the_units_dice_and_each_hit_kills,
      an_attack_needs_a_unit_of_each_side_and_a_battle_under_way,
      numbers_that_the_list_lacks_are_asked_once, a_rank_counts_while_it_holds_the_least_width,
      losses_bare_a_unit_to_stress, a_unit_changes_its_front_within_the_rules,
      a_group_breaks_at_half_and_counts_whole, by_models_every_model_counts,
      by_points_a_unit_counts_when_it_is_gone, what_a_campaign_took_is_not_a_loss,
      a_general_whose_unit_is_lost_stands_alone, the_players_can_mend_what_broke,
      a_unit_put_back_in_a_broken_group_is_said_to_flee)
