/* What must hold of every referee, tried by seeded random play. */
#include "core/base/json_reader.h"
#include "core/referee/plain_referee.h"
#include "core/rulesets/registry.h"
#include "tests/core/batches.h"
#include "tests/core/random_play.h"

#include <math.h>
#include <stdint.h>

enum { BATCHES = 4, GAMES_A_BATCH = 50, MOST_STEPS = 3000, PLAIN_TURNS = 4, EXAMINED_EVERY = 25 };

static void assert_odds_are_whole(const Stakes *stakes)
{
    double sum = 0;
    for (size_t i = 0; i < stakes->prospects_count; i++)
        sum += stakes->prospects[i].chance.value.value;
    ck_assert_msg(!stakes->dice_count || fabs(sum - 1) < 1e-4, "The odds add up to %g.", sum);
}

/* Each offer is legal as it stands, and is not legal for a side that lacks its type. */
static void examine_offers(TestGame *test, Choices choices)
{
    const char *before = saved_text(&test->game);
    for (int side = ANN; side <= BOB; side++) {
        int other = opponent_of(side);
        for (const Offer *offer = choices.of[side].first; offer; offer = offer->next) {
            NewEvent sent = filled_in(test, offer, false);
            Stakes stakes;
            const Error *error =
                log_stakes(arena, &test->game, &test->seats[side], &test->ledger, &sent, &stakes);
            ck_assert_msg(!error, "%s %s: %s", offer->type, offer->details,
                          error ? error->detail : "");
            assert_odds_are_whole(&stakes);

            ck_assert_ptr_nonnull(append(test, other, sent));
            ck_assert_ptr_nonnull(append(test, SPECTATOR, sent));
            sent.side = other;
            if (!has_offer(&choices.of[other], offer->type))
                ck_assert_msg(append(test, other, sent), "%s was taken out of turn.", offer->type);
        }
    }
    ck_assert(text_equal(saved_text(&test->game), before));
}

static void examine(TestGame *test, Choices choices)
{
    examine_offers(test, choices);
    for (int who = ANN; who < TEST_SEATS; who++)
        ck_assert_ptr_nonnull(json_text_at(json_object_get(view(test, who), "briefing"), "prompt"));
    reopen(test);
}

static void take_a_step(TestGame *test, bool examined)
{
    Choices choices = choices_now(test);
    if (examined)
        examine(test, choices);

    const Offer *offer = random_offer(choices, MAINLY);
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
    TestGame *test = game_between(game, sample_list(game, ANN), sample_list(game, BOB));
    json_t *start = offered(test, ANN, "start");
    make(test, ANN, "'type':'start','details':%s", at(start, "/details"));
    make(test, BOB, "'type':'agree'");
    const Referee *referee = test->game.referee;
    while (!test->game.table.decided && (referee->state || test->game.table.turn < PLAIN_TURNS)) {
        ck_assert_msg(test->game.seq < MOST_STEPS, "It goes on for ever.");
        take_a_step(test, seeded_between(1, EXAMINED_EVERY) == 1);
        for (size_t i = 0; i < referee->plays_count; i++)
            taken[i] |= text_equal(test->events[test->game.seq - 1].type, referee->plays[i].type);
    }
    assert_replay_agrees(test);
    assert_changes_add_up(test);
    make(test, BOB, "'type':'end','details':%s", at(offered(test, BOB, "end"), "/details"));
}

START_TEST(each_game_plays_out)
{
    const char *game = begin_batch(_i);
    const Referee *referee = ruleset_find(game) ? ruleset_find(game)->referee : &plain_referee;
    Arena *outer = arena;
    bool *taken = ARENA_NEW(arena, bool, referee->plays_count);
    for (int i = 0; i < GAMES_A_BATCH; i++) {
        arena = arena_new(SIZE_MAX);
        play_a_game(game, taken);
        arena_free(arena);
    }
    arena = outer;
    for (size_t i = 0; i < referee->plays_count; i++)
        ck_assert_msg(taken[i], "No game had a %s.", referee->plays[i].type);
}

__attribute__((constructor)) static void add_these_tests(void)
{
    add_batches(add_tests("referee suite", NULL, 0), each_game_plays_out, BATCHES);
}
