/* The main function of `make bench`. Each file of this folder lists what it measures:
 *
 *     BENCHMARKS({"A melee", prepare_melee, run_melee, .target_ms = 1})
 */
#pragma once

#include "core/base/arena.h"

typedef struct {
    const char *name;
    const void *(*prepare)(Arena *arena);         /* not timed */
    void (*run)(Arena *arena, const void *input); /* timed, with a new arena each time */

    /* The target: a time, or so many times that of an earlier benchmark in the same list. */
    double target_ms;
    double target_ratio;
    size_t ratio_to;
} Benchmark;

void add_benchmarks(const Benchmark *list, size_t count);

#define BENCHMARKS(...)                                                                            \
    __attribute__((constructor)) static void add_these_benchmarks(void)                            \
    {                                                                                              \
        static const Benchmark list[] = {__VA_ARGS__};                                             \
        add_benchmarks(list, COUNT_OF(list));                                                      \
    }

/* For a benchmark of a rule tool: decodes its request, and then runs it. */
const void *prepare_tool(Arena *arena, const char *ruleset, const char *tool, const char *request);
void run_tool(Arena *arena, const void *prepared);
