/* Will, stress, and what the dice buy: B11 to B16. */
#include "tests/core/book_of_war_games.h"

#include <string.h>

#define ACTIVATE "'type':'activate','details':{'group':%d%s}"
#define ORDERS "'type':'orders','details':{'orders':[%s]}"
#define SPEND "'type':'spend_stress','details':{'units':[{'unit':%d,'stress':%d}]}"
#define STRESS "'type':'stress','details':{'unit':%d,'stress':%d}"
#define NEAR(unit) "{'unit':" #unit ",'enemy':'within_8'}"

static const char *const centre_near = ",'units':[" NEAR(0) "," NEAR(1) "," NEAR(2) "]";
static const char *const wing_near = ",'units':[" NEAR(3) "," NEAR(4) "]";

static TestGame *rolled(int group, const char *more, const char *faces)
{
    TestGame *test = bow_game();
    make(test, ANN, ACTIVATE ",'faces':%s", group, more, faces);
    return test;
}

static const char *will_of(TestGame *test, int member)
{
    return at(view(test, ANN),
              text_format(arena, "/offers/1/questions/0/data/units/%d/will", member));
}

static bool asks(TestGame *test, int who, const char *field)
{
    return strstr(at(offered(test, who, "activate"), "/questions"), field);
}

START_TEST(a_group_rolls_a_die_for_each_unit_and_for_a_general_alone)
{
    TestGame *test = bow_game();
    json_t *stakes = odds(test, ANN, ACTIVATE, CENTRE, centre_near);
    ck_assert_str_eq(at(stakes, "/prospects/0/label"), "'Blunder'");
    ck_assert_str_eq(at(stakes, "/prospects/0/chance/exact"), "'1/16'");
    ck_assert_str_eq(at(stakes, "/prospects/2/chance/exact"), "'3/8'");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE ",'faces':[1,1,1]", CENTRE, ""), "wrong_dice");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, CENTRE, ",'general_with':3"), "wrong_group");
    json_t *event = make(test, ANN, ACTIVATE ",'faces':[6,6,1]", CENTRE, ",'general_with':1");
    ck_assert_str_eq(at(event, "/says"), "['Ann activated Centre.','Centre rolled 3 orders.']");
    ck_assert_str_eq(at(event, "/luck/0/got"), "3");
}

START_TEST(a_blunder_buys_nothing)
{
    TestGame *test = bow_game();
    json_t *event = make(test, ANN, ACTIVATE ",'faces':[4,5,6,4]", CENTRE, centre_near);
    ck_assert_str_eq(at(event, "/says/1"), "'Ann's Centre blundered, and had no orders.'");
    ck_assert_str_eq(at(offered(test, ANN, "orders"), "/details/orders"), "[]");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[0]}"), "die_too_high");
    make(test, ANN, ORDERS, "");
}

START_TEST(each_modifier_reaches_the_will_and_is_remembered)
{
    const char *positions =
        ",'general_with':3,'units':[{'unit':3,'enemy':'within_8','dread':'closer'},"
        "{'unit':4,'enemy':'over_8','dread':'away','far_from_general':true}]";
    TestGame *test = rolled(WING, positions, "[1,6]");
    ck_assert_str_eq(will_of(test, 0), "4");
    ck_assert_str_eq(will_of(test, 1), "4");
    make(test, ANN, ORDERS, "{'die':0,'units':[3],'kind':'move'}");
    make(test, ANN, "'type':'overrule_group','details':{'group':%d},'text':'Again.'", WING);
    bow_idle(test, BOB, HOST, "{}");
    ck_assert_str_eq(at(view(test, ANN), "/offers/1/details"),
                     "{'group':1,'general_with':3,'units':["
                     "{'unit':3,'enemy':'within_8','far_from_general':false,'dread':'closer'},"
                     "{'unit':4,'enemy':'over_8','far_from_general':true,'dread':'away'}]}");
    make(test, ANN, ACTIVATE ",'faces':[1,6]", WING, "");
    ck_assert_str_eq(will_of(test, 1), "4");
}

START_TEST(a_commander_in_chief_is_never_too_far)
{
    ck_assert(!asks(bow_game(), ANN, "far_from_general"));
    TestGame *test = rolled(
        CENTRE, ",'units':[{'unit':0,'enemy':'over_12','far_from_general':true}]", "[1,1,1,1]");
    ck_assert_str_eq(will_of(test, 0), "5");
}

START_TEST(dread_counts_only_while_the_enemy_has_it)
{
    const char *closer = ",'units':[{'unit':0,'enemy':'within_8','dread':'closer'}]";
    TestGame *test = bow_game();
    ck_assert(asks(test, ANN, "/dread"));
    ck_assert_str_eq(at(odds(test, ANN, ACTIVATE, CENTRE, closer), "/explanation/1"),
                     "'Spears: -1 for moving closer to Dread, making 2'");
    bow_lose(test, TROLL, 2);
    ck_assert(!asks(test, ANN, "/dread"));
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, CENTRE, closer), "no_dread");
}

START_TEST(stress_that_ranks_ignore_holds_nothing_up)
{
    TestGame *test = bow_game();
    make(test, BOB, STRESS, SPEARS, 1);
    ck_assert_str_eq(refusal(test, ANN, STRESS, SPEARS, 1), "no_change");
    make(test, ANN, ACTIVATE ",'faces':[1,1,1,1]", CENTRE, "");
    ck_assert_str_eq(refusal(test, BOB, SPEND, SPEARS, 1), "out_of_turn");
}

START_TEST(the_opponent_spends_the_rest_before_the_roll)
{
    TestGame *test = bow_game();
    make(test, ANN, STRESS, SPEARS, 3);
    ck_assert_str_eq(at(offered(test, ANN, "activate"), "/rolls"), "false");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE ",'faces':[1,1,1,1]", CENTRE, ""), "wrong_dice");
    make(test, ANN, ACTIVATE, CENTRE, centre_near);
    ck_assert_str_eq(refusal(test, ANN, "'type':'order_roll'"), "out_of_turn");
    ck_assert_str_eq(refusal(test, ANN, SPEND, SPEARS, 0), "out_of_turn");
    ck_assert_str_eq(refusal(test, BOB, SPEND, SPEARS, 3), "stress_ignored");
    ck_assert_str_eq(refusal(test, BOB, SPEND, KNIGHTS, 0), "wrong_group");
    ck_assert_str_eq(refusal(test, BOB,
                             "'type':'spend_stress','details':{'units':[{'unit':0,'stress':2},{'"
                             "unit':0,'stress':2}]}"),
                     "named_twice");
    make(test, BOB, SPEND, SPEARS, 2);
    ck_assert_str_eq(bow_seen(test, "/units/0/condition"), "'2 ranks, 1 stress'");
    make(test, ANN, "'type':'order_roll','faces':[1,2,3,4]");
    ck_assert_str_eq(will_of(test, 0), "1");
    ck_assert_str_eq(will_of(test, 1), "3");
}

START_TEST(a_die_buys_one_order_and_a_unit_takes_three)
{
    TestGame *test = rolled(CENTRE, centre_near, "[1,2,3,3]");
#define THREE "{'die':0,'units':[0]},{'die':1,'units':[0]},{'die':2,'units':[0,1]}"
    ck_assert_str_eq(refusal(test, ANN, ORDERS, THREE ",{'die':3,'units':[0]}"), "too_many_orders");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, THREE ",{'die':0,'units':[2]}"), "die_spent");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':4,'units':[2]}"), "no_such_die");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[4]}"), "wrong_group");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[999]}"), "no_such_unit");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[0,0]}"), "named_twice");
    ck_assert_str_eq(refusal(test, BOB, ORDERS, THREE), "out_of_turn");
    ck_assert_str_eq(at(make(test, ANN, ORDERS, THREE), "/says"),
                     "['Spears and Halberds shared an order.','Spears took 2 orders.']");
}

START_TEST(a_group_order_suits_its_weakest_and_is_of_one_type)
{
    TestGame *test = rolled(CENTRE, ",'units':[" NEAR(2) "]", "[3,4,6,6]");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':1,'units':[0,1,2],'kind':'move'}"),
                     "die_too_high");
    ck_assert_str_eq(
        at(make(test, ANN, ORDERS, "{'die':0,'units':[0,1,2],'kind':'move'}"), "/says"),
        "['Spears, Halberds and Scouts moved straight ahead together.']");
    test = rolled(WING, "", "[1,1,1]");
    ck_assert_str_eq(at(view(test, ANN), "/offers/1/questions/0/data/units/0/joins"), "[3]");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[3,4],'kind':'move'}"),
                     "mixed_types");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[3,4],'kind':'fire'}"),
                     "mixed_types");
}

START_TEST(a_group_wheels_only_if_it_touches)
{
    TestGame *test = rolled(CENTRE, "", "[1,1,1,1]");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[0,1],'kind':'wheel'}"),
                     "not_touching");
    make(test, ANN, ORDERS,
         "{'die':0,'units':[0,1],'kind':'wheel','touching':true},{'die':1,'units':[2],'kind':'"
         "wheel'}");
}

START_TEST(group_fire_gives_each_unit_a_shot)
{
    TestGame *test = rolled(CENTRE, "", "[1,1,1,1]");
    make(test, ANN, ORDERS, "{'die':0,'units':[0,1],'kind':'fire'}");
    ck_assert_str_eq(at(offered(test, ANN, "attack"), "/label"), "'Fire with Spears'");
    json_t *shot =
        make(test, ANN, "'type':'attack','details':{'unit':1,'target':5},'faces':[1,1,1,1,1]");
    ck_assert_str_eq(at(shot, "/says"), "['Halberds fired on Bones, needing 4: no hits.']");
    make(test, ANN, "'type':'attack','details':{'unit':0,'target':5}");
    ck_assert_str_eq(at(offered(test, ANN, "attack"), "/label"), "'Attack'");
}

START_TEST(the_mindless_move_whatever_the_dice)
{
    TestGame *test = bow_game();
    ck_assert_str_eq(at(bow_idle(test, ANN, CENTRE, "{}"), "/says"),
                     "['Centre was given no orders.']");
    ck_assert_str_eq(at(bow_idle(test, BOB, HOST, "{}"), "/says"),
                     "['Host was given no orders.','Bones and Rags made a mindless move.']");
}

START_TEST(an_impetuous_move_uses_a_die_if_one_serves)
{
    TestGame *test = rolled(WING, wing_near, "[2,6,6]");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, ""), "impetuous");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[4],'kind':'move'}"),
                     "impetuous");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'die':0,'units':[3],'kind':'fire'}"),
                     "impetuous");
    ck_assert_str_eq(at(make(test, ANN, ORDERS, "{'die':0,'units':[3],'kind':'move'}"), "/says"),
                     "['Knights moved.']");
    ck_assert_str_eq(at(bow_idle(bow_game(), ANN, WING, "{}"), "/says/1"),
                     "'Knights made an impetuous move, with no order.'");
}

START_TEST(the_suggestion_is_legal_and_buys_the_most_orders)
{
    for (int trial = 0; trial < 150; trial++) {
        Buffer units = {.arena = arena};
        for (int left = seeded_between(1, 6); left > 0; left--)
            buffer_add_text(
                &units, text_format(arena, "{'will':%d,'impetuous':%s}%s", seeded_between(1, 3),
                                    seeded_between(0, 1) ? "true" : "false", left > 1 ? "," : ""));
        TestGame *test =
            bow_game_of(text_format(arena, "{'groups':[{'general':{'will':3},'units':[%s]}]}",
                                    buffer_text(&units)),
                        NULL, "{}");
        const char *most = at(make(test, ANN, ACTIVATE, 0, ""), "/luck/0/got");
        json_t *best = json_object_get(offered(test, ANN, "orders"), "details");
        ck_assert_str_eq(
            text_format(arena, "%zu", json_array_size(json_object_get(best, "orders"))), most);
        make(test, ANN, "'type':'orders','details':%s", at(best, ""));
    }
}

START_TEST(only_the_opponent_can_let_stress_go_unspent)
{
    TestGame *test = bow_game();
    const char *stress = "'type':'stress','details':{'unit':0,'stress':";
    const char *reform = "'type':'reform','details':{'unit':0,'files':6}";
    make(test, ANN, "%s2}", stress);
    make(test, ANN, "'type':'activate','details':{'group':%d}", CENTRE);
    ck_assert_str_eq(refusal(test, ANN, "%s0}", stress), "out_of_turn");
    ck_assert_str_eq(refusal(test, ANN, "%s", reform), "out_of_turn");
    make(test, BOB, "%s0}", stress);
    ck_assert_ptr_nonnull(offered(test, ANN, "order_roll"));
    make(test, ANN, "%s", reform);
}

TESTS("book of war referee: orders", a_group_rolls_a_die_for_each_unit_and_for_a_general_alone,
      a_blunder_buys_nothing, each_modifier_reaches_the_will_and_is_remembered,
      a_commander_in_chief_is_never_too_far, dread_counts_only_while_the_enemy_has_it,
      stress_that_ranks_ignore_holds_nothing_up, the_opponent_spends_the_rest_before_the_roll,
      a_die_buys_one_order_and_a_unit_takes_three,
      a_group_order_suits_its_weakest_and_is_of_one_type, a_group_wheels_only_if_it_touches,
      group_fire_gives_each_unit_a_shot, the_mindless_move_whatever_the_dice,
      an_impetuous_move_uses_a_die_if_one_serves, the_suggestion_is_legal_and_buys_the_most_orders,
      only_the_opponent_can_let_stress_go_unspent)
