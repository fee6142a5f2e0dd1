/* A cap on how many requests do one kind of slow work at once. They queue for the lane before
 * they take a database connection, so slow work cannot hold the whole pool. */
#pragma once

#include "core/base/error.h"

typedef struct Lane Lane;

extern const Error lane_full;

Lane *lane_new(Arena *arena, unsigned width, int wait_seconds);

/* Runs `work`, which allocates from `arena`. Returns false if no place came free in time. */
bool lane_run(Lane *lane, Arena *arena, void (*work)(void *context), void *context);

/* Turns away all who wait, now and from now on. Work that has begun goes on. */
void lane_close(Lane *lane);
