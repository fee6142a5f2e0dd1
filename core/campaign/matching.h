/* The cheapest way to split a set into pairs. */
#pragma once

#include "core/base/arena.h"

#include <stdint.h>

#define MOST_MATCHING_COST (INT64_MAX / 4)

/* Returns each vertex's mate in a perfect matching of least total cost, in O(count^3) time.
 * `count` is even. Pairing a with b costs `costs[a * count + b]`, which is the same either way
 * round, and from 0 to MOST_MATCHING_COST. Costs are never totalled, so their sum need not fit. */
int *cheapest_matching(Arena *arena, const int64_t *costs, int count);
