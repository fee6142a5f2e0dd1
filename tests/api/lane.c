#include "api/http/lane.h"
#include "tests/support/check_main.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { WIDTH = 2, CALLERS = 8 };

static pthread_barrier_t abreast;
static atomic_int inside, crowded, finished;

/* It cannot end unless WIDTH run at once, and it lingers so that one too many would be seen. */
static void work_abreast(void *context)
{
    (void)context;
    crowded += ++inside > WIDTH;
    pthread_barrier_wait(&abreast);
    usleep(10000);
    inside--;
}

static void *call(void *lane)
{
    Arena *own = arena_new(0);
    finished += lane_run(lane, own, work_abreast, NULL);
    arena_free(own);
    return NULL;
}

START_TEST(runs_exactly_its_width_at_once_and_queues_the_rest)
{
    Lane *lane = lane_new(arena, WIDTH, 10);
    pthread_barrier_init(&abreast, NULL, WIDTH);
    pthread_t threads[CALLERS];
    for (size_t i = 0; i < CALLERS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, call, lane), 0);
    for (size_t i = 0; i < CALLERS; i++)
        pthread_join(threads[i], NULL);
    ck_assert_int_eq(finished, CALLERS);
    ck_assert_int_eq(crowded, 0);
}

static void run_out(void *context)
{
    (void)context;
    arena_exhausted(arena);
}

static void run_out_in(void *lane)
{
    lane_run(lane, arena, run_out, NULL);
}

static void count(void *runs)
{
    ++*(int *)runs;
}

START_TEST(work_that_runs_out_of_memory_gives_its_place_back)
{
    Lane *lane = lane_new(arena, 1, 10);
    ck_assert(!arena_guard(arena, run_out_in, lane));
    int runs = 0;
    ck_assert(lane_run(lane, arena, count, &runs));
    ck_assert_int_eq(runs, 1);
}

static void close_on_a_queue(void *lane)
{
    pthread_t threads[CALLERS];
    for (size_t i = 0; i < CALLERS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, call, lane), 0);
    lane_close(lane);
    for (size_t i = 0; i < CALLERS; i++)
        pthread_join(threads[i], NULL);
}

START_TEST(closing_turns_the_queue_away_while_work_goes_on)
{
    Lane *lane = lane_new(arena, 1, 3600);
    finished = 0;
    ck_assert(lane_run(lane, arena, close_on_a_queue, lane));
    ck_assert_int_eq(finished, 0);
    int runs = 0;
    ck_assert(!lane_run(lane, arena, count, &runs));
}

TESTS("lane", runs_exactly_its_width_at_once_and_queues_the_rest,
      work_that_runs_out_of_memory_gives_its_place_back,
      closing_turns_the_queue_away_while_work_goes_on)
