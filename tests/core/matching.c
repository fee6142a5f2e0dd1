#include "core/campaign/matching.h"
#include "tests/core/shorthand.h"

#include <stdlib.h>

enum { TRIALS = 1500, MOST_VERTICES = 16 };

/* Points on a plane fall into odd clusters, which make blossoms within blossoms. */
static int64_t *any_costs(int count)
{
    int most = 1 << seeded_between(0, 12);
    bool on_a_plane = seeded_between(0, 1);
    IntPair *at = ARENA_NEW(arena, IntPair, (size_t)count);
    int64_t *costs = ARENA_NEW(arena, int64_t, (size_t)count * (size_t)count);
    for (int a = 0; a < count; a++) {
        at[a].first = seeded_between(0, most);
        at[a].second = seeded_between(0, most);
        for (int b = 0; b < a; b++)
            costs[a * count + b] = costs[b * count + a] =
                on_a_plane ? abs(at[a].first - at[b].first) + abs(at[a].second - at[b].second)
                           : seeded_between(0, most);
    }
    return costs;
}

/* The least cost of pairing the vertices in `set`. `known` holds each answer plus one. */
static int64_t least_cost(const int64_t *costs, int count, unsigned set, int64_t *known)
{
    if (!set)
        return 0;
    if (known[set])
        return known[set] - 1;
    int a = __builtin_ctz(set);
    int64_t least = INT64_MAX;
    for (int b = a + 1; b < count; b++)
        if (set & 1U << b) {
            unsigned rest = set & ~(1U << a | 1U << b);
            int64_t cost = costs[a * count + b] + least_cost(costs, count, rest, known);
            least = cost < least ? cost : least;
        }
    known[set] = least + 1;
    return least;
}

static int64_t by_brute_force(const int64_t *costs, int count)
{
    Arena *scratch = arena_new(SIZE_MAX);
    int64_t *known = ARENA_NEW(scratch, int64_t, (size_t)1 << count);
    int64_t least = least_cost(costs, count, (1U << count) - 1, known);
    arena_free(scratch);
    return least;
}

static int64_t total_of(const int64_t *costs, int count, const int *mates)
{
    int64_t total = 0;
    bool perfect = true;
    for (int a = 0; a < count; a++) {
        perfect = perfect && mates[a] >= 0 && mates[a] != a && mates[mates[a]] == a;
        total += a < mates[a] ? costs[a * count + mates[a]] : 0;
    }
    ck_assert(perfect);
    return total;
}

START_TEST(costs_what_brute_force_costs)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        int count = 2 * seeded_between(1, MOST_VERTICES / 2);
        const int64_t *costs = any_costs(count);
        ck_assert_int_eq(total_of(costs, count, cheapest_matching(arena, costs, count)),
                         by_brute_force(costs, count));
    }
}
END_TEST

/* A toll on a vertex adds the same to every matching, but sends the search another way. */
START_TEST(is_not_swayed_by_tolls_in_graphs_too_large_for_brute_force)
{
    for (int trial = 0; trial < 40; trial++) {
        int count = 2 * seeded_between(15, 50);
        const int64_t *costs = any_costs(count);
        int64_t *tolled = ARENA_NEW(arena, int64_t, (size_t)count * (size_t)count);
        int *tolls = ARENA_NEW(arena, int, (size_t)count);
        for (int a = 0; a < count; a++) {
            tolls[a] = seeded_between(0, 1000);
            for (int b = 0; b < a; b++)
                tolled[a * count + b] = tolled[b * count + a] =
                    costs[a * count + b] + tolls[a] + tolls[b];
        }
        ck_assert_int_eq(total_of(costs, count, cheapest_matching(arena, tolled, count)),
                         total_of(costs, count, cheapest_matching(arena, costs, count)));
    }
}
END_TEST

/* UBSan would stop an overflow. */
START_TEST(takes_the_greatest_costs)
{
    enum { COUNT = 12 };
    for (int trial = 0; trial < 200; trial++) {
        int64_t dear[COUNT * COUNT] = {0};
        int64_t costs[COUNT * COUNT] = {0};
        for (int a = 0; a < COUNT; a++)
            for (int b = 0; b < a; b++) {
                dear[a * COUNT + b] = dear[b * COUNT + a] = seeded_between(0, 4) > 0;
                costs[a * COUNT + b] = costs[b * COUNT + a] =
                    dear[a * COUNT + b] * MOST_MATCHING_COST;
            }
        ck_assert_int_eq(total_of(dear, COUNT, cheapest_matching(arena, costs, COUNT)),
                         by_brute_force(dear, COUNT));
    }
}
END_TEST

TESTS("matching", costs_what_brute_force_costs,
      is_not_swayed_by_tolls_in_graphs_too_large_for_brute_force, takes_the_greatest_costs)
