/* Every referee, with odd lists, allies and campaign wear, and players who overrule, undo and send
 * wrong numbers all the time. */
#include "tests/core/batches.h"
#include "tests/core/random_play.h"
#include "tests/core/rough_play.h"

#include <stdint.h>

enum { BATCHES = 1, GAMES_A_BATCH = 12, STEPS = 80 };

START_TEST(rough_play_breaks_nothing)
{
    const char *game = begin_batch(_i);
    Arena *outer = arena;
    for (int i = 0; i < GAMES_A_BATCH; i++) {
        arena = arena_new(SIZE_MAX);
        TestGame *test = odd_game(game);
        while (test->game.seq < STEPS)
            take_a_rough_step(test);
        assert_replay_agrees(test);
        arena_free(arena);
    }
    arena = outer;
}

__attribute__((constructor)) static void add_these_tests(void)
{
    add_batches(add_tests("referee rough play", NULL, 0), rough_play_breaks_nothing, BATCHES);
}
