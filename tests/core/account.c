/* What a log adds up to. */
#include "core/account/written.h"
#include "core/base/json_reader.h"
#include "tests/core/games.h"

#include <string.h>

static const char GAME[] = "Chain of Command";

static Account account_for(TestGame *test, int who)
{
    for (int i = 0; i < test->game.seq; i++) {
        Event *event = &test->events[i];
        event->undone = test->undone[i];
        event->player_name = test->seats[ANN].names[event->side];
    }
    Onlooker reader = game_onlooker(&test->game, &test->seats[who]);
    return account_of(arena, &test->game, &reader, test->events, (size_t)test->game.seq);
}

static json_t *json_of(TestGame *test, bool every_event)
{
    Account account = account_for(test, SPECTATOR);
    return parsed(account_json(arena, &account, every_event));
}

static const char *text_of(TestGame *test)
{
    Account account = account_for(test, SPECTATOR);
    return account_text(arena, &account, "The ford", "14 March 2026");
}

#define assert_says(text, part) ck_assert_msg(strstr(text, part), "%s", text)

/* Each turn's number, and then the seqs of its events. */
static const char *turns_of(json_t *account)
{
    Buffer all = {.arena = arena};
    size_t i, k;
    json_t *turn, *event;
    json_array_foreach (json_object_get(account, "turns"), i, turn) {
        buffer_add_text(&all, text_format(arena, "%s%s:", i ? "; " : "", at(turn, "/turn")));
        json_array_foreach (json_object_get(turn, "events"), k, event)
            buffer_add_text(&all, text_format(arena, " %s", at(event, "/seq")));
    }
    return buffer_text(&all);
}

/* Its start is events 1 and 2. */
static TestGame *started(void)
{
    return game_started(GAME, sample_list(GAME, ANN), NULL, "{}");
}

static void roll_for_a_hit(TestGame *test, int who, int face)
{
    make(test, who, "'type':'roll','dice':'d6','details':{'needs':4},'faces':[%d]", face);
}

START_TEST(an_empty_log_has_an_account)
{
    json_t *account = json_of(game_between(GAME, NULL, NULL), true);
    ck_assert_str_eq(at(account, "/seq"), "0");
    ck_assert_str_eq(at(account, "/course"), "[]");
    ck_assert_str_eq(at(account, "/turns"), "[]");
    ck_assert_str_eq(at(account, "/sides/1/luck"),
                     "{'rolls':0,'measures':[],'rank':null,'margin':null,"
                     "'verdict':'Made no roll whose luck can be measured.'}");
}

START_TEST(the_course_has_each_change_that_stands)
{
    TestGame *test = started();
    make(test, ANN, "'type':'losses','details':{'unit':0,'lost':3}");
    make(test, ANN, "'type':'note','text':'Rain'");
    make(test, ANN, "'type':'next_turn'");
    make(test, ANN, "'type':'losses','details':{'unit':0,'lost':5}");
    make(test, ANN, "'type':'undo'");

    json_t *account = json_of(test, true);
    ck_assert_str_eq(at(account, "/course"),
                     "[{'seq':2,'turn':1,'strengths':[11,0],'scores':[0,0]},"
                     "{'seq':3,'turn':1,'strengths':[8,0],'scores':[0,0]},"
                     "{'seq':5,'turn':2,'strengths':[8,0],'scores':[0,0]}]");
    ck_assert_str_eq(at(account, "/undone"), "[6]");
    ck_assert_str_eq(turns_of(account), "0: 1; 1: 2 3 4 5; 2: 6 7");
    assert_says(text_of(test), "\nAnn\n  Strength: 8 left of 11\n");
    assert_says(text_of(test), "\nTurn 2\n    6  [Taken back]\n");
}

START_TEST(the_short_account_has_the_terms_and_the_notes)
{
    TestGame *test = started();
    roll_for_a_hit(test, ANN, 4);
    make(test, ANN, "'type':'next_turn'");
    make(test, BOB, "'type':'note','text':'Rain'");
    ck_assert_str_eq(turns_of(json_of(test, false)), "0: 1; 1: 2; 2: 5");
}

/* A hit at even odds has a rank of 3/4, and a miss of 1/4. Ten rolls have a deviation of 0.091. */
START_TEST(luck_is_the_mean_rank_of_a_sides_rolls)
{
    TestGame *test = started();
    for (int i = 0; i < 10; i++) {
        roll_for_a_hit(test, ANN, 6);
        roll_for_a_hit(test, BOB, i < 3 ? 4 : 3);
    }
    json_t *account = json_of(test, false);
    ck_assert_str_eq(at(account, "/sides/0/luck"),
                     "{'rolls':10,'measures':[{'measure':'hits','rolls':10,'expected':5,'got':10}],"
                     "'rank':0.75,'margin':0.183,"
                     "'verdict':'Lucky. Dice this good come in fewer than one battle in 30.'}");
    ck_assert_str_eq(at(account, "/sides/1/luck/rank"), "0.4");
    assert_says(text_of(test), "\nBob\n  Luck: A little unlucky, but nothing unusual.\n"
                               "    hits: 3 against 5.0 expected, in 10 rolls\n");
}

static const char *verdict_on(int rolls, double rank)
{
    Fortune fortune = {0};
    while (rolls--)
        fortune_add(arena, &fortune, &(Luck){.measure = "hits", .rank = {true, rank}});
    fortune_judge(&fortune);
    return fortune.verdict;
}

/* Twelve rolls have a deviation of 1/12. */
START_TEST(a_verdict_needs_ten_rolls_and_two_deviations)
{
    ck_assert_str_eq(verdict_on(9, 1), "Too few rolls to call it luck.");
    ck_assert_str_eq(verdict_on(12, 0.58), "About what the odds promised.");
    ck_assert_str_eq(verdict_on(12, 0.59), "A little lucky, but nothing unusual.");
    ck_assert_str_eq(verdict_on(12, 0.34), "A little unlucky, but nothing unusual.");
    ck_assert_str_eq(verdict_on(12, 0.33),
                     "Unlucky. Dice this bad come in fewer than one battle in 30.");
}

START_TEST(no_line_of_a_note_can_pass_for_a_heading)
{
    TestGame *test = game_between(GAME, NULL, NULL);
    make(test, ANN, "'type':'note','text':'Rain\\r\\n\\nTurn 9'");
    make(test, BOB, "'type':'roll','dice':'3d6','faces':[3,5,6]");
    ck_assert_str_eq(text_of(test), "The ford\n14 March 2026\n"
                                    "\nAnn\n  Luck: Made no roll whose luck can be measured.\n"
                                    "\nBob\n  Luck: Made no roll whose luck can be measured.\n"
                                    "\nBefore the battle\n"
                                    "    1  Ann: Rain\n"
                                    "       Ann: Turn 9\n"
                                    "    2  Bob rolled 3d6: 14.\n"
                                    "       Dice: 3, 5 and 6, on real dice\n");
}

START_TEST(ndjson_has_a_line_for_each_event)
{
    Account account = account_for(started(), ANN);
    char *lines = text_format(arena, "%s", account_ndjson(arena, &account));
    ck_assert_str_eq(json_text_at(parsed(strsep(&lines, "\n")), "type"), "start");
    ck_assert_str_eq(json_text_at(parsed(strsep(&lines, "\n")), "type"), "agree");
    ck_assert_str_eq(lines, "");
}

START_TEST(it_names_the_rules_and_every_house_rule)
{
    static const char game[] = "field-of-battle";
    TestGame *test = game_started(game, sample_list(game, ANN), sample_list(game, BOB), "{}");
    const Ruleset *ruleset = test->seats[ANN].ruleset;
    json_t *account = json_of(test, false);
    ck_assert_str_eq(json_text_at(account, "rules_name"), ruleset->name);
    ck_assert_uint_eq(json_array_size(json_object_get(account, "house_rules")),
                      ruleset->options_spec->fields_count);
    assert_says(text_of(test), text_format(arena, "\nRefereed under %s, rules version %d\n  ",
                                           ruleset->name, ruleset->version));
}

TESTS("account", an_empty_log_has_an_account, the_course_has_each_change_that_stands,
      the_short_account_has_the_terms_and_the_notes, luck_is_the_mean_rank_of_a_sides_rolls,
      a_verdict_needs_ten_rolls_and_two_deviations, no_line_of_a_note_can_pass_for_a_heading,
      ndjson_has_a_line_for_each_event, it_names_the_rules_and_every_house_rule)
