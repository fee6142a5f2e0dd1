#include "tests/fuzz/battle_steps.h"

#include "core/account/written.h"
#include "core/base/json_reader.h"
#include "core/rulesets/registry.h"
#include "tests/core/random_play.h"
#include "tests/core/rough_play.h"
#include "tests/fuzz/any_json.h"
#include "tests/fuzz/properties.h"

#include <string.h>

enum { LONGEST_LOG = 400, RUN_OF_PLAYS = 12, MOST_FACES = 6 };

static const char *any_terms(const Ruleset *ruleset)
{
    const Spec *options = ruleset ? ruleset->options_spec : NULL;
    const Spec *scenario = ruleset ? ruleset->referee->scenario : NULL;
    return text_format(arena, "{'options':%s,'scenario':%s}", options ? any_json(options) : "null",
                       scenario ? any_json(scenario) : "null");
}

TestGame *begin_battle(const char *game, int variant)
{
    if (variant % 2)
        return odd_game(game);
    TestGame *test = game_between(game, sample_list(game, ANN), sample_list(game, BOB));
    const char *terms = any_terms(ruleset_find(game));
    if (!json_object_get(send_event(test, ANN, "'type':'start','details':%s", terms), "seq"))
        make(test, ANN, "'type':'start'");
    make(test, BOB, "'type':'agree'");
    return test;
}

/* Whether it is taken or not, the game must still be one that can be stored. */
static void attempt(TestGame *test, int who, NewEvent sent)
{
    const char *before = saved_text(&test->game);
    const Error *error = append(test, who, sent);
    if (error) {
        assert_explained(error);
        ck_assert(text_equal(saved_text(&test->game), before));
    } else {
        const Event *event = &test->events[test->game.seq - 1];
        assert_readable(event->says ? event->says : event->text);
        reopen(test);
    }
}

static void vary_an_offer(TestGame *test)
{
    const Offer *offer = random_offer(choices_now(test), seeded_between(0, 1) ? WILDLY : MAINLY);
    NewEvent sent = filled_in(test, offer, true);
    const PlayKind *kind = play_kind(test->game.referee, sent.type);
    if (kind && kind->details)
        sent.details = parsed(varied_json(kind->details, sent.details));
    if (!seeded_between(0, 3)) {
        sent.faces_count = (size_t)seeded_between(0, MOST_FACES);
        sent.faces = ARENA_NEW(arena, int, sent.faces_count);
        for (size_t i = 0; i < sent.faces_count; i++)
            sent.faces[i] = seeded_between(1, D6 + 1);
    }
    attempt(test, offer->side, sent);
}

static void send_any_play(TestGame *test)
{
    const Referee *referee = test->game.referee;
    const PlayKind *kind = &referee->plays[seeded_between(0, (int)referee->plays_count - 1)];
    NewEvent sent = {test->game.seq, kind->type, .text = "Agreed."};
    sent.details = kind->details ? parsed(any_json(kind->details)) : NULL;
    attempt(test, seeded_between(ANN, BOB), sent);
}

static void send_a_formality(TestGame *test)
{
    static const char *const types[] = {"undo",  "undo",    "agree", "agree", "agree", "decline",
                                        "share", "unshare", "note",  "start", "end"};
    const char *type = types[seeded_between(0, COUNT_OF(types) - 1)];
    attempt(test, seeded_between(ANN, SPECTATOR),
            (NewEvent){test->game.seq, type, .text = "Well."});
}

static void play_on(TestGame *test)
{
    for (int i = 0; i < RUN_OF_PLAYS && !test->game.table.decided; i++) {
        const Offer *offer = random_offer(choices_now(test), MAINLY);
        if (append(test, offer->side, filled_in(test, offer, true)))
            ck_assert_msg(!append(test, offer->side, filled_in(test, offer, false)),
                          "%s was offered, and refused: %s", offer->type, offer->details);
    }
}

bool take_battle_step(TestGame *test)
{
    static void (*const steps[])(TestGame *) = {play_on,         play_on,           vary_an_offer,
                                                vary_an_offer,   take_a_rough_step, send_any_play,
                                                send_a_formality};
    steps[seeded_between(0, COUNT_OF(steps) - 1)](test);
    return test->game.stage == STAGE_PLAYING && test->game.seq < LONGEST_LOG;
}

void review_battle(TestGame *test)
{
    if (test->game.stage == STAGE_PLAYING)
        assert_replay_agrees(test);
    int who = seeded_between(ANN, SPECTATOR);
    view(test, who);
    Onlooker reader = game_onlooker(&test->game, &test->seats[who]);
    Account account = account_of(arena, &test->game, &reader, test->events, (size_t)test->game.seq);
    parsed(account_json(arena, &account, false));
    const char *text = account_text(arena, &account, "The ford", NULL);
    assert_readable(text);
    ck_assert_ptr_null(strchr(text, STAND_IN));
}
