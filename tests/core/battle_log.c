/* What every log has: notes, dice, consent, undoing, overruling and ending. */
#include "core/dice/notation.h"
#include "core/referee/ending.h"
#include "tests/core/games.h"

static const char GAME[] = "Chain of Command";
enum { SECTION, TANK };

static TestGame *started(void)
{
    return game_started(GAME, sample_list(GAME, ANN), NULL, "{}");
}

static const char *read_dice(const char *text)
{
    WrittenDice dice;
    const char *fault = dice_read(text, &dice);
    return fault ? fault
                 : text_format(arena, "%zu, d%d last, %+d", dice.count, dice.sides[dice.count - 1],
                               dice.bonus);
}

START_TEST(reads_dice_as_players_write_them)
{
    ck_assert_str_eq(read_dice("3d6"), "3, d6 last, +0");
    ck_assert_str_eq(read_dice(" D20 "), "1, d20 last, +0");
    ck_assert_str_eq(read_dice("2 d 6 + d8 - 3 + 1"), "3, d8 last, -2");
    ck_assert_str_eq(read_dice("100d1000"), "100, d1000 last, +0");
    ck_assert_str_eq(read_dice("60d6+41d6"), "A roll takes up to 100 dice.");
    ck_assert_str_eq(read_dice("99999999999999d6"), "A roll takes up to 100 dice.");
    ck_assert_str_eq(read_dice("d1"), "A die has from 2 to 1,000 sides.");
    ck_assert_str_eq(read_dice("d6+99999999999"), "Add or take away at most 10,000.");
    const char *const unreadable[] = {"",       "6",    "0d6", "d",    "3d6+",
                                      "3d6-d4", "3d6x", "-d6", "1.5d6"};
    for (size_t i = 0; i < COUNT_OF(unreadable); i++)
        ck_assert_str_eq(read_dice(unreadable[i]), "Write dice like 3d6, d20 or 2d6+1.");
}

START_TEST(takes_notes_and_rolls_before_it_starts)
{
    TestGame *test = game_between(GAME, NULL, NULL);
    ck_assert_str_eq(at(make(test, ANN, "'type':'note','text':'Rain'"), "/text"), "'Rain'");
    json_t *roll = make(test, BOB, "'type':'roll','dice':'2d6+1','faces':[3,6]");
    ck_assert_str_eq(at(roll, "/seq"), "2");
    ck_assert_str_eq(at(roll, "/says"), "['Bob rolled 2d6+1: 10.']");
    ck_assert_str_eq(at(roll, "/rolled_by"), "'hand'");
    ck_assert_str_eq(at(make(test, BOB, "'type':'roll','dice':'d6'"), "/rolled_by"), "'server'");

    ck_assert_str_eq(refusal(test, ANN, "'type':'note'"), "invalid");
    ck_assert_str_eq(refusal(test, ANN, "'type':'note','text':' \\n '"), "invalid");
    ck_assert_str_eq(refusal(test, ANN, "'type':'roll'"), "bad_dice");
    ck_assert_str_eq(refusal(test, ANN, "'type':'roll','dice':'2d6','faces':[7,1]"), "wrong_dice");
    ck_assert_str_eq(refusal(test, ANN, "'type':'roll','dice':'2d6','faces':[1]"), "wrong_dice");
    ck_assert_str_eq(refusal(test, ANN, "'type':'note','text':'x','faces':[1]"), "wrong_dice");
    ck_assert_str_eq(refusal(test, ANN, "'type':'next_turn'"), "battle_not_started");
    ck_assert_str_eq(refusal(test, ANN, "'type':'dance'"), "unknown_event");
    ck_assert_str_eq(refusal(test, SPECTATOR, "'type':'note','text':'Boo'"), "not_your_battle");
    ck_assert_str_eq(append(test, ANN, (NewEvent){1, "note", .text = "Late"})->code,
                     "log_moved_on");
}

START_TEST(gives_odds_and_luck_for_hits)
{
    TestGame *test = started();
    json_t *stakes = odds(test, ANN, "'type':'roll','dice':'2d6','details':{'needs':5}");
    ck_assert_str_eq(at(stakes, "/prospects/2/label"), "'2 hits'");
    ck_assert_str_eq(at(stakes, "/prospects/2/chance/exact"), "'1/9'");
    json_t *roll =
        make(test, ANN, "'type':'roll','dice':'2d6','details':{'needs':5},'faces':[5,4]");
    /* 4/9 do worse, and 4/9 the same. */
    ck_assert_str_eq(at(roll, "/luck"),
                     "[{'side':0,'measure':'hits','expected':0.666667,'got':1,'rank':0.666667}]");

    stakes = odds(test, ANN, "'type':'roll','dice':'2d6+1'");
    ck_assert_str_eq(at(stakes, "/prospects/5/label"), "'8'");
    ck_assert_str_eq(at(stakes, "/prospects/5/chance/exact"), "'1/6'");
    ck_assert_str_eq(at(make(test, ANN, "'type':'roll','dice':'2d6'"), "/luck"), "[]");
}

START_TEST(starts_once_both_agree)
{
    TestGame *test = game_between(GAME, sample_list(GAME, ANN), NULL);
    make(test, ANN, "'type':'start'");
    ck_assert_str_eq(at(view(test, BOB), "/units"), "[]");
    ck_assert_str_eq(refusal(test, ANN, "'type':'agree'"), "nothing_asked");
    make(test, BOB, "'type':'decline'");
    ck_assert_str_eq(refusal(test, BOB, "'type':'agree'"), "nothing_asked");
    make(test, BOB, "'type':'start'");
    ck_assert_str_eq(at(make(test, ANN, "'type':'agree'"), "/figures/0/strength"), "11");
    ck_assert_str_eq(refusal(test, ANN, "'type':'start'"), "battle_started");
}

START_TEST(shares_a_phone_only_while_both_agree)
{
    TestGame *test = started();
    const char *for_bob = "'type':'score','side':1,'details':{'points':2}";
    make(test, ANN, "'type':'share'");
    ck_assert_str_eq(refusal(test, ANN, "%s", for_bob), "not_your_side");
    make(test, BOB, "'type':'agree'");
    ck_assert_str_eq(at(make(test, ANN, "%s", for_bob), "/says"),
                     "['Bob scored 2 points, making 2.']");
    ck_assert_str_eq(refusal(test, SPECTATOR, "%s", for_bob), "not_your_battle");
    make(test, BOB, "'type':'unshare'");
    ck_assert_str_eq(refusal(test, ANN, "%s", for_bob), "not_your_side");
}

START_TEST(undoes_ones_own_action_at_once)
{
    TestGame *test = started();
    ck_assert_str_eq(refusal(test, ANN, "'type':'undo'"), "nothing_to_undo");
    make(test, ANN, "'type':'next_turn'");
    make(test, ANN, "'type':'losses','details':{'unit':%d,'lost':3}", SECTION);
    make(test, BOB, "'type':'note','text':'Ouch'");
    json_t *undo = make(test, ANN, "'type':'undo'");
    ck_assert_str_eq(at(undo, "/undoes"), "4");
    ck_assert_str_eq(at(undo, "/changes/0/left"), "10");
    ck_assert_str_eq(at(make(test, ANN, "'type':'undo'"), "/turn"), "1");
    ck_assert_str_eq(refusal(test, ANN, "'type':'undo'"), "nothing_to_undo");
}

START_TEST(undoes_a_roll_or_anothers_action_only_by_consent)
{
    TestGame *test = started();
    make(test, BOB, "'type':'next_turn'");
    make(test, ANN, "'type':'roll','dice':'d6'");
    ck_assert_str_eq(at(make(test, ANN, "'type':'undo'"), "/undoes"), "null");
    ck_assert_str_eq(refusal(test, ANN, "'type':'agree'"), "nothing_asked");
    ck_assert_str_eq(at(make(test, BOB, "'type':'agree'"), "/undoes"), "4");

    ck_assert_str_eq(at(make(test, ANN, "'type':'undo'"), "/turn"), "2");
    make(test, BOB, "'type':'decline'");
    make(test, ANN, "'type':'undo'");
    make(test, ANN, "'type':'next_turn'");
    ck_assert_str_eq(refusal(test, BOB, "'type':'agree'"), "nothing_asked");
}

START_TEST(overrules_only_with_a_note)
{
    TestGame *test = started();
    const char *ruling = "'type':'overrule_unit','details':{'unit':1}";
    make(test, BOB, "'type':'losses','details':{'unit':%d}", TANK);
    ck_assert_str_eq(refusal(test, ANN, "%s", ruling), "note_needed");
    ck_assert_str_eq(refusal(test, ANN, "%s,'text':'  '", ruling), "note_needed");
    ck_assert_str_eq(
        refusal(test, ANN, "'type':'overrule_unit','text':'x','details':{'unit':1,'change':2}"),
        "over_strength");
    json_t *event =
        make(test, ANN, "'type':'overrule_unit','text':'A dud','details':{'unit':1,'change':1}");
    ck_assert_str_eq(at(event, "/overrules"), "true");
    ck_assert_str_eq(at(event, "/changes/0/fate"), "'fighting'");
}

START_TEST(keeps_losses_within_what_a_unit_has)
{
    TestGame *test = started();
    ck_assert_str_eq(refusal(test, ANN, "'type':'losses','details':{'unit':0,'lost':11}"),
                     "over_strength");
    ck_assert_str_eq(refusal(test, ANN, "'type':'losses','details':{'unit':2}"), "no_such_unit");
    ck_assert_str_eq(refusal(test, ANN, "'type':'losses'"), "no_such_unit");
    json_t *event = make(test, BOB, "'type':'losses','details':{'lost':4}");
    ck_assert_str_eq(at(event, "/figures/1/condition"), "'4 lost'");
    ck_assert_str_eq(refusal(test, BOB, "'type':'next_turn','details':{'from':2}"), "wrong_turn");
}

START_TEST(ends_with_a_report)
{
    TestGame *test = started();
    make(test, BOB, "'type':'losses','details':{'unit':%d,'lost':3}", SECTION);
    make(test, BOB, "'type':'losses','details':{'unit':%d}", TANK);
    make(test, BOB, "'type':'score','details':{'points':5}");
    ck_assert_str_eq(refusal(test, ANN, "'type':'end'"), "result_needed");
    ck_assert_str_eq(refusal(test, ANN, "'type':'end','details':{'winner':2}"), "result_needed");
    ck_assert_str_eq(at(offered(test, ANN, "end"), "/details"), "{'winner':1}");
    make(test, ANN, "'type':'end','details':{'winner':1}");
    ck_assert_str_eq(refusal(test, ANN, "'type':'undo'"), "battle_over");
    make(test, ANN, "'type':'note','text':'Well played'");

    Participant players[2] = {0};
    Side sides[] = {{.participants = &players[ANN], 1}, {.participants = &players[BOB], 1}};
    report_from_table(arena, &test->game.table, &(Report){.sides = sides, 2});
    ck_assert(sides[ANN].result == RESULT_LOSS && sides[BOB].result == RESULT_WIN);
    ck_assert(sides[ANN].score.given && sides[BOB].score.value == 5);
    ck_assert_uint_eq(players[ANN].losses_count, 2);
    ck_assert(players[ANN].losses[0].lost == 3 && !players[ANN].losses[0].destroyed);
    ck_assert(players[ANN].losses[1].lost == 0 && players[ANN].losses[1].destroyed);
}

START_TEST(brings_a_campaigns_wear_to_the_table)
{
    TestGame *test = game_between(
        GAME, "{'groups':[{'units':[{'id':'a','models':10},{'id':'b','models':4}]}]}", NULL);
    test->contingents[ANN].wear = (Wear[]){{"a", 7}, {"b", 0, true}};
    test->contingents[ANN].wear_count = 2;
    make(test, ANN, "'type':'start'");
    json_t *begun = make(test, BOB, "'type':'agree'");
    ck_assert_str_eq(at(begun, "/figures/0/strength"), "7");
    ck_assert_str_eq(at(begun, "/changes/1/fate"), "'destroyed'");
}

START_TEST(shows_downgraded_dice_in_a_simple_log)
{
    TestGame *test = game_between("field-of-battle",
                                  "{'divisions':[{'units':[{'id':'a','dice':'12/10'}]}]}", NULL);
    test->contingents[ANN].wear = &(Wear){"a", 5, .downgrades = 1};
    test->contingents[ANN].wear_count = 1;
    make(test, ANN, "'type':'start','details':{'simple':true}");
    make(test, BOB, "'type':'agree'");
    ck_assert_str_eq(at(view(test, BOB), "/units/1/profile"), "'infantry, 10/8'");
}

START_TEST(takes_only_its_end_once_full)
{
    TestGame *test = started();
    test->game.seq = MOST_EVENTS;
    ck_assert_str_eq(refusal(test, ANN, "'type':'note','text':'More'"), "log_full");
    ck_assert_str_eq(at(view(test, ANN), "/offers/0/type"), "'end'");
    ck_assert_str_eq(at(view(test, ANN), "/offers/1"), "missing");
}

START_TEST(asks_one_thing_at_a_time)
{
    TestGame *test = started();
    make(test, ANN, "'type':'roll','dice':'d6'");
    ck_assert_str_eq(refusal(test, ANN, "'type':'unshare'"), "not_shared");
    make(test, ANN, "'type':'share'");
    ck_assert_str_eq(refusal(test, BOB, "'type':'share'"), "asked_already");
    ck_assert_str_eq(refusal(test, ANN, "'type':'undo'"), "asked_already");
    make(test, BOB, "'type':'agree'");
    ck_assert_str_eq(refusal(test, ANN, "'type':'share'"), "shared_already");
}

START_TEST(referees_only_two_armies_that_can_fight)
{
    const char *game = "macduff", *list = sample_list(game, ANN);
    ck_assert_str_eq(refusal(game_between(game, list, NULL), ANN, "'type':'start'"),
                     "lists_needed");
    ck_assert_str_eq(refusal(game_between(game, list, "{}"), ANN, "'type':'start'"), "no_units");
}

START_TEST(keeps_a_score_within_what_can_be_saved)
{
    TestGame *test = started();
    test->game.table.sides[ANN].score = MOST_SCORE - 1;
    make(test, ANN, "'type':'score','details':{'points':1}");
    ck_assert_str_eq(refusal(test, ANN, "'type':'score','details':{'points':1}"),
                     "score_too_large");
}

TESTS("battle log", reads_dice_as_players_write_them, takes_notes_and_rolls_before_it_starts,
      gives_odds_and_luck_for_hits, starts_once_both_agree, shares_a_phone_only_while_both_agree,
      undoes_ones_own_action_at_once, undoes_a_roll_or_anothers_action_only_by_consent,
      overrules_only_with_a_note, keeps_losses_within_what_a_unit_has, ends_with_a_report,
      brings_a_campaigns_wear_to_the_table, shows_downgraded_dice_in_a_simple_log,
      takes_only_its_end_once_full, asks_one_thing_at_a_time,
      referees_only_two_armies_that_can_fight, keeps_a_score_within_what_can_be_saved)
