/* Starting, and whose activation it is: B8 to B10. */
#include "tests/core/book_of_war_games.h"

#include <string.h>

#define ACTIVATE "'type':'activate','details':{'group':%d}"
#define UNIT "{'name':'Pikes','will':3,'models':10}"
#define GROUP(general, units) "{'general':{" general "},'units':[" units "]}"
#define ARMY(groups) "{'groups':[" groups "]}"

static const char *const game = "book-of-war";

static TestGame *started(const char *anns_list)
{
    return game_started(game, anns_list, sample_list(game, BOB), "{}");
}

static const char *start_refusal(const char *anns_list, const char *terms)
{
    return refusal(game_between(game, anns_list, sample_list(game, BOB)), ANN,
                   "'type':'start','details':%s", terms);
}

START_TEST(a_list_that_cannot_be_refereed_is_refused)
{
    ck_assert_str_eq(start_refusal(ARMY(GROUP("", UNIT)), "{}"), "no_will");
    ck_assert_str_eq(start_refusal(ARMY(GROUP("'will':3", "{'models':10}")), "{}"), "no_will");
    ck_assert_str_eq(
        start_refusal(ARMY(GROUP("'will':3", UNIT)), "{'options':{'break_by':'points'}}"),
        "no_points");
    const char *thirty = text_format(arena, GROUP("'will':3", "%s" UNIT), repeated(UNIT ",", 29));
    ck_assert_str_eq(
        start_refusal(text_format(arena, ARMY("%s,%s,%s,%s"), thirty, thirty, thirty, thirty),
                      "{}"),
        "too_many_units");
    ck_assert_str_eq(
        start_refusal(
            text_format(arena, ARMY(GROUP("'will':3", "%s" UNIT)), repeated(UNIT ",", 30)), "{}"),
        "group_too_large");
    TestGame *largest = bow_game_of(text_format(arena, ARMY("%s"), thirty), NULL, "{}");
    ck_assert_uint_eq(json_array_size(json_object_get(make(largest, ANN, ACTIVATE, 0), "faces")),
                      31);
}

START_TEST(a_sparse_list_plays)
{
    TestGame *test =
        bow_game_of(ARMY(GROUP("", "") "," GROUP("'will':2", "{'will':3}")), NULL, "{}");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, 0), "group_gone");
    bow_idle(test, ANN, 1, "{}");
    bow_lose(test, 0, 1);
    ck_assert_str_eq(bow_seen(test, "/winner"), "1");
}

START_TEST(the_initiative_has_exact_odds_from_the_commander_in_chief)
{
    TestGame *test = started(
        ARMY(GROUP("'will':5", UNIT) "," GROUP("'will':3,'commander_in_chief':true", UNIT)));
    json_t *stakes = odds(test, ANN, "'type':'initiative'");
    ck_assert_str_eq(at(stakes, "/prospects/0/chance/exact"), "'1/2'");
    ck_assert_str_eq(at(stakes, "/prospects/1/chance/exact"), "'1/4'");
    ck_assert_str_eq(at(stakes, "/prospects/2/chance/exact"), "'1/4'");
    ck_assert_str_eq(at(stakes, "/explanation/2"),
                     "'The higher success wins. With re-rolls, Ann's chance is 1/3'");
}

START_TEST(the_initiative_is_rolled_until_it_is_won_and_the_winner_chooses)
{
    TestGame *test = started(sample_list(game, ANN));
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, CENTRE), "out_of_turn");
    make(test, ANN, "'type':'initiative','faces':[3,3]");
    make(test, BOB, "'type':'initiative','faces':[5,6]");
    ck_assert_str_eq(refusal(test, ANN, "'type':'precedence','details':{'first':true}"),
                     "out_of_turn");
    ck_assert_str_eq(at(make(test, ANN, "'type':'initiative','faces':[5,1]"), "/says"),
                     "['Bob won the initiative.']");
    ck_assert_str_eq(refusal(test, ANN, "'type':'initiative'"), "out_of_turn");
    ck_assert_str_eq(refusal(test, ANN, "'type':'precedence','details':{'first':true}"),
                     "out_of_turn");
    make(test, BOB, "'type':'precedence','details':{'first':false}");
    ck_assert_str_eq(refusal(test, BOB, ACTIVATE, HOST), "out_of_turn");
    make(test, ANN, ACTIVATE, CENTRE);
}

START_TEST(sides_alternate_and_each_group_acts_once_a_turn)
{
    TestGame *test = bow_game();
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, HOST), "wrong_side");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, 5), "no_such_group");
    bow_idle(test, ANN, CENTRE, "{}");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, WING), "out_of_turn");
    bow_idle(test, BOB, HOST, "{}");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, CENTRE), "acted_already");
    bow_idle(test, ANN, WING, "{}");
    make(test, BOB, ACTIVATE, PACK);
    ck_assert_str_eq(refusal(test, BOB, "'type':'orders','details':{'hold':true}"), "cannot_hold");
    make(test, BOB, "'type':'orders'");

    ck_assert_str_eq(at(odds(test, BOB, ACTIVATE, MOB), "/explanation"),
                     "['Imps: Will 3','Imps: +2 for no enemy within 12\\', making 5','A die for "
                     "each unit, and one for the general alone: 2']");
    ck_assert_str_eq(at(bow_idle(test, BOB, MOB, "{}"), "/says/1"), "'Turn 2 began.'");
    ck_assert_str_eq(refusal(test, BOB, ACTIVATE, HOST), "out_of_turn");
    make(test, ANN, ACTIVATE, CENTRE);
}

START_TEST(the_initiative_is_held_once_running_at_a_cost)
{
    TestGame *test = bow_game();
    bow_idle(test, ANN, CENTRE, "{}");
    bow_idle(test, BOB, HOST, "{'hold':true}");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, WING), "out_of_turn");
    ck_assert_str_eq(at(odds(test, BOB, ACTIVATE, PACK), "/explanation/2"),
                     "'Wolves: -1 for holding the initiative, making 4'");
    make(test, BOB, ACTIVATE, PACK);
    ck_assert_ptr_null(strstr(at(view(test, BOB), "/offers"), "old the initiative"));
    ck_assert_str_eq(refusal(test, BOB, "'type':'orders','details':{'hold':true}"), "cannot_hold");
    make(test, BOB, "'type':'orders'");
    make(test, ANN, ACTIVATE ",'faces':[1,1,1]", WING);
    ck_assert_str_eq(refusal(test, ANN, "'type':'orders','details':{'hold':true}"), "cannot_hold");
}

START_TEST(it_can_be_held_again_once_the_opponent_has_acted)
{
#define ONE GROUP("'will':3", UNIT)
    TestGame *test = bow_game_of(ARMY(ONE "," ONE "," ONE "," ONE), NULL, "{}");
    bow_idle(test, ANN, 0, "{'hold':true}");
    bow_idle(test, ANN, 1, "{}");
    bow_idle(test, BOB, 4, "{}");
    bow_idle(test, ANN, 2, "{'hold':true}");
    ck_assert_str_eq(bow_seen(test, "/briefing/phase"), "'Initiative held'");
}

START_TEST(a_group_that_breaks_as_it_acts_passes_play_on)
{
    TestGame *test = bow_game();
    make(test, ANN, ACTIVATE, WING);
    bow_lose(test, BOWS, 10);
    ck_assert_str_eq(bow_seen(test, "/briefing/prompt"), "'Bob is to activate a group.'");
}

START_TEST(the_players_can_put_the_sequence_right)
{
    TestGame *test = started(sample_list(game, ANN));
    const char *ruling = "'type':'overrule_sequence','details':{'next':1,'first':1}";
    ck_assert_str_eq(refusal(test, ANN, "%s", ruling), "note_needed");
    make(test, ANN, "%s,'text':'We tossed a coin.'", ruling);
    make(test, BOB, ACTIVATE, HOST);
    make(test, BOB, "'type':'overrule_group','details':{'group':%d},'text':'Wrong one.'", HOST);
    ck_assert_str_eq(refusal(test, BOB, "'type':'orders'"), "out_of_turn");
    make(test, BOB, ACTIVATE, HOST);
}

TESTS("book of war referee: turn", a_list_that_cannot_be_refereed_is_refused, a_sparse_list_plays,
      the_initiative_has_exact_odds_from_the_commander_in_chief,
      the_initiative_is_rolled_until_it_is_won_and_the_winner_chooses,
      sides_alternate_and_each_group_acts_once_a_turn,
      the_initiative_is_held_once_running_at_a_cost,
      it_can_be_held_again_once_the_opponent_has_acted,
      a_group_that_breaks_as_it_acts_passes_play_on, the_players_can_put_the_sequence_right)
