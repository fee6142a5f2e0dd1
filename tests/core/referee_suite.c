/* What must hold of every referee, tried by seeded random play. */
#include "core/base/json_reader.h"
#include "core/base/numbers.h"
#include "core/referee/legal.h"
#include "core/referee/plain_referee.h"
#include "core/rulesets/registry.h"
#include "tests/core/games.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 200, MOST_STEPS = 3000, PLAIN_TURNS = 4, EXAMINED_EVERY = 25 };

typedef struct {
    TestGame *test;
    Offers offers[2];
} Trial;

static json_t *parsed(const char *text)
{
    json_t *tree;
    ck_assert_ptr_null(json_read(arena, text, strlen(text), &tree));
    return tree;
}

/* Replaces a value that is there already, or adds a member. */
static void put_at(json_t *tree, const char *pointer, const char *json)
{
    const char *last = strrchr(pointer, '/');
    for (const char *at = pointer; at < last;) {
        size_t length = strcspn(++at, "/");
        const char *step = text_copy(arena, at, length);
        tree = isdigit(*step) ? json_array_get(tree, strtoul(step, NULL, 10))
                              : json_object_get(tree, step);
        at += length;
    }
    ck_assert_msg(json_is_object(tree), "%s is not a member of the offer's details.", pointer);
    json_put(arena, tree, last + 1, parsed(json));
}

static const char *choice_json(const Choice *choice)
{
    return choice->word ? text_format(arena, "\"%s\"", choice->word)
                        : text_format(arena, "%d", choice->number);
}

static const char *random_choices(const Question *question)
{
    int count = 0;
    for (const Choice *choice = question->choices; choice; choice = choice->next)
        count++;
    ck_assert_msg(count, "\"%s\" has no choices.", question->label);
    int wanted = seeded_between(1, count);
    Buffer some = {.arena = arena};
    for (const Choice *choice = question->choices; choice; choice = choice->next) {
        if (question->kind == ASK_ONE && --wanted == 0)
            return choice_json(choice);
        if (question->kind == ASK_SOME && seeded_between(0, 2))
            buffer_add_text(
                &some, text_format(arena, "%s%s", some.length ? "," : "", choice_json(choice)));
    }
    return text_format(arena, "[%s]", buffer_text(&some));
}

/* NULL leaves the answer that the offer gave. */
static const char *random_answer(const Question *question)
{
    if (question->kind == ASK_ONE || question->kind == ASK_SOME)
        return random_choices(question);
    if (question->kind == ASK_YES_NO)
        return seeded_between(0, 1) ? "true" : "false";
    if (question->kind != ASK_COUNT)
        return NULL;
    int least = max(question->least, min(question->most, -3));
    return text_format(arena, "%d", seeded_between(least, min(question->most, max(least, 0) + 6)));
}

static NewEvent filled_in(const TestGame *test, const Offer *offer, bool at_random)
{
    json_t *event = parsed(text_format(
        arena, "{\"after\":%d,\"type\":\"%s\",\"side\":%d,\"details\":%s}", test->game.seq,
        offer->type, offer->side, offer->details ? offer->details : "null"));
    for (const Question *question = offer->questions; question; question = question->next) {
        const char *answer = text_equal(question->pointer, "/text")   ? "\"Agreed.\""
                             : text_equal(question->pointer, "/dice") ? "\"3d6\""
                             : at_random                              ? random_answer(question)
                                                                      : NULL;
        if (answer)
            put_at(event, question->pointer, answer);
    }
    Error *error = NULL;
    const NewEvent *sent = spec_decode(arena, &new_event_spec, event, "", &error);
    ck_assert_ptr_null(error);
    return *sent;
}

static int weight_of(const Offer *offer)
{
    if (text_equal(offer->type, "end") || text_equal(offer->type, "share"))
        return 0;
    return offer->prominence == OFFER_MAIN ? 60 : offer->prominence == OFFER_OTHER ? 3 : 1;
}

static const Offer *random_offer(const Trial *trial)
{
    const Offer *chosen = NULL;
    int total = 0;
    for (int side = ANN; side <= BOB; side++) {
        for (const Offer *offer = trial->offers[side].first; offer; offer = offer->next) {
            total += weight_of(offer);
            if (weight_of(offer) && seeded_between(1, total) <= weight_of(offer))
                chosen = offer;
        }
    }
    return chosen;
}

static bool has_offer(const Offers *offers, const char *type)
{
    for (const Offer *offer = offers->first; offer; offer = offer->next)
        if (type ? text_equal(offer->type, type) : offer->prominence == OFFER_MAIN)
            return true;
    return false;
}

static void assert_odds_are_whole(const Stakes *stakes)
{
    double sum = 0;
    for (size_t i = 0; i < stakes->prospects_count; i++)
        sum += stakes->prospects[i].chance.value.value;
    ck_assert_msg(!stakes->dice_count || fabs(sum - 1) < 1e-4, "The odds add up to %g.", sum);
}

/* Each offer is legal as it stands, and is not legal for a side that lacks its type. */
static void examine_offers(const Trial *trial)
{
    TestGame *test = trial->test;
    for (int side = ANN; side <= BOB; side++) {
        int other = opponent_of(side);
        for (const Offer *offer = trial->offers[side].first; offer; offer = offer->next) {
            NewEvent sent = filled_in(test, offer, false);
            Stakes stakes;
            const Error *error =
                log_stakes(arena, &test->game, &test->seats[side], &test->ledger, &sent, &stakes);
            ck_assert_msg(!error, "%s %s: %s", offer->type, offer->details,
                          error ? error->detail : "");
            assert_odds_are_whole(&stakes);

            const char *before = saved_text(&test->game);
            ck_assert_ptr_nonnull(append(test, other, sent));
            ck_assert_ptr_nonnull(append(test, SPECTATOR, sent));
            sent.side = other;
            if (!has_offer(&trial->offers[other], offer->type))
                ck_assert_msg(append(test, other, sent), "%s was taken out of turn.", offer->type);
            ck_assert(text_equal(saved_text(&test->game), before));
        }
    }
}

static void assert_replay_agrees(TestGame *test)
{
    Game replayed = test->game;
    log_replay(arena, &replayed, &test->seats[ANN], &test->ledger);
    ck_assert_msg(text_equal(saved_text(&replayed), saved_text(&test->game)), "%.900s\n%.900s",
                  saved_text(&replayed), saved_text(&test->game));
}

static void examine(const Trial *trial)
{
    TestGame *test = trial->test;
    examine_offers(trial);
    for (int who = ANN; who < TEST_SEATS; who++)
        ck_assert_ptr_nonnull(json_text_at(json_object_get(view(test, who), "briefing"), "prompt"));
    reopen(test);
}

static void take_a_step(Trial *trial, bool examined)
{
    TestGame *test = trial->test;
    for (int side = ANN; side <= BOB; side++)
        trial->offers[side] = legal_events(arena, &test->game, &test->seats[side], &test->ledger);
    ck_assert_msg(has_offer(&trial->offers[ANN], NULL) || has_offer(&trial->offers[BOB], NULL),
                  "A dead end: %.1500s", saved_text(&test->game));
    if (examined)
        examine(trial);

    const Offer *offer = random_offer(trial);
    const char *before = examined ? saved_text(&test->game) : NULL;
    if (append(test, offer->side, filled_in(test, offer, true))) {
        ck_assert(!before || text_equal(saved_text(&test->game), before));
        const Error *error = append(test, offer->side, filled_in(test, offer, false));
        ck_assert_msg(!error, "%s %s: %s", offer->type, offer->details, error ? error->detail : "");
    }
    const Event *event = &test->events[test->game.seq - 1];
    ck_assert_msg(event->says || event->text, "%s said nothing.", offer->type);
}

/* A page steps through a battle by its events' changes alone. */
static void assert_changes_add_up(TestGame *test)
{
    const Tabletop *table = &test->game.table;
    int *left = ARENA_NEW(arena, int, table->units_count);
    for (int i = 0; i < test->game.seq; i++) {
        json_t *changes = json_object_get(parsed(test->events[i].upshot), "changes"), *change;
        size_t index;
        json_array_foreach (changes, index, change)
            left[(int)json_number_value(json_object_get(change, "unit"))] =
                (int)json_number_value(json_object_get(change, "left"));
    }
    for (size_t i = 0; i < table->units_count; i++) {
        ck_assert_int_eq(left[i], table->units[i].left);
        ck_assert_int_eq(left[i] == 0, table->units[i].fate == UNIT_DESTROYED);
        ck_assert_int_le(left[i], table->units[i].began);
    }
}

static void play_a_game(const char *game, bool *taken)
{
    Trial trial = {game_between(game, sample_list(game, ANN), sample_list(game, BOB))};
    TestGame *test = trial.test;
    json_t *start = offered(test, ANN, "start");
    make(test, ANN, "'type':'start','details':%s", at(start, "/details"));
    make(test, BOB, "'type':'agree'");
    const Referee *referee = test->game.referee;
    while (!test->game.table.decided && (referee->state || test->game.table.turn < PLAIN_TURNS)) {
        ck_assert_msg(test->game.seq < MOST_STEPS, "It goes on for ever.");
        take_a_step(&trial, seeded_between(1, EXAMINED_EVERY) == 1);
        for (size_t i = 0; i < referee->plays_count; i++)
            taken[i] |= text_equal(test->events[test->game.seq - 1].type, referee->plays[i].type);
    }
    assert_replay_agrees(test);
    assert_changes_add_up(test);
    make(test, BOB, "'type':'end','details':%s", at(offered(test, BOB, "end"), "/details"));
}

static void play_games(const char *game, const Referee *referee)
{
    Arena *outer = arena;
    bool *taken = ARENA_NEW(arena, bool, referee->plays_count);
    for (int i = 0; i < GAMES; i++) {
        arena = arena_new(SIZE_MAX);
        play_a_game(game, taken);
        arena_free(arena);
    }
    arena = outer;
    for (size_t i = 0; i < referee->plays_count; i++)
        ck_assert_msg(taken[i], "No game had a %s.", referee->plays[i].type);
}

START_TEST(any_other_game_plays_out)
{
    play_games("Chain of Command", &plain_referee);
}

START_TEST(each_system_plays_out)
{
    play_games(rulesets[_i]->id, rulesets[_i]->referee);
}

__attribute__((constructor)) static void add_these_tests(void)
{
    TCase *group = add_tests("referee suite", &any_other_game_plays_out, 1);
    for (int i = 0; rulesets[i]; i++)
        if (rulesets[i]->referee)
            tcase_add_loop_test(group, each_system_plays_out, i, i + 1);
}
