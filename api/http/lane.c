#include "api/http/lane.h"

#include <errno.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <time.h>

const Error lane_full = {
    ERROR_UNAVAILABLE,
    "busy",
    "Many people are asking for this at once. Try again in a moment.",
    .retry_after = 5,
};

struct Lane {
    sem_t places;
    int wait_seconds;
    atomic_bool closed;
};

Lane *lane_new(Arena *arena, unsigned width, int wait_seconds)
{
    Lane *lane = ARENA_NEW(arena, Lane, 1);
    sem_init(&lane->places, 0, width);
    lane->wait_seconds = wait_seconds;
    return lane;
}

static bool wait_for_place(Lane *lane)
{
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_sec += lane->wait_seconds;
    while (sem_clockwait(&lane->places, CLOCK_MONOTONIC, &deadline) != 0)
        if (errno != EINTR)
            return false;
    if (!lane->closed)
        return true;
    sem_post(&lane->places); /* wakes the next, to be turned away too */
    return false;
}

void lane_close(Lane *lane)
{
    lane->closed = true;
    sem_post(&lane->places);
}

bool lane_run(Lane *lane, Arena *arena, void (*work)(void *context), void *context)
{
    if (!wait_for_place(lane))
        return false;
    bool fitted = arena_guard(arena, work, context);
    sem_post(&lane->places);
    if (!fitted)
        arena_exhausted(arena);
    return true;
}
