#include "tests/bench/bench.h"

#include "core/base/json_reader.h"
#include "tests/support/rule_tool.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 101, MOST_LISTS = 32 };

typedef struct {
    const RuleTool *tool;
    const void *input;
} ToolCall;

static struct {
    const Benchmark *list;
    size_t count;
} lists[MOST_LISTS];
static size_t lists_count;

void add_benchmarks(const Benchmark *list, size_t count)
{
    assert(lists_count < MOST_LISTS);
    lists[lists_count].list = list;
    lists[lists_count++].count = count;
}

static void require_success(const Error *error)
{
    if (error) {
        fprintf(stderr, "A benchmark's request was refused: %s\n", error->detail);
        abort();
    }
}

const void *prepare_tool(Arena *arena, const char *ruleset, const char *tool, const char *request)
{
    ToolCall *call = ARENA_NEW(arena, ToolCall, 1);
    call->tool = rule_tool_named(ruleset, tool);
    const Error *error;
    call->input = spec_read(arena, call->tool->input, request, strlen(request), &error);
    require_success(error);
    return call;
}

void run_tool(Arena *arena, const void *prepared)
{
    const ToolCall *call = prepared;
    const void *output;
    require_success(call->tool->run(arena, NULL, call->input, &output));
}

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_ms(Arena *arena, const Benchmark *benchmark)
{
    const void *input = benchmark->prepare(arena);
    double times[RUNS];
    for (size_t run = 0; run < RUNS; run++) {
        double began = now_ms();
        Arena *scratch = arena_new(SIZE_MAX);
        benchmark->run(scratch, input);
        arena_free(scratch);
        times[run] = now_ms() - began;
    }
    qsort(times, RUNS, sizeof *times, ascending);
    return times[RUNS / 2];
}

/* Returns whether every target was met. */
static bool measure(Arena *arena, const Benchmark *list, size_t count)
{
    double *ms = ARENA_NEW(arena, double, count);
    bool all_met = true;
    for (size_t i = 0; i < count; i++) {
        const Benchmark *benchmark = &list[i];
        ms[i] = median_ms(arena, benchmark);
        printf("%-58s %9.3f ms", benchmark->name, ms[i]);
        bool met = true;
        if (benchmark->target_ms > 0) {
            met = ms[i] < benchmark->target_ms;
            printf("   target %g ms", benchmark->target_ms);
        } else if (benchmark->target_ratio > 0) {
            double ratio = ms[i] / ms[benchmark->ratio_to];
            met = ratio < benchmark->target_ratio;
            printf("   %.2f times; target %g", ratio, benchmark->target_ratio);
        }
        puts(met ? "" : "   MISSED");
        all_met = all_met && met;
    }
    return all_met;
}

int main(void)
{
    json_reader_setup();
    Arena *arena = arena_new(SIZE_MAX);
    printf("The median of %d runs of each, in the core.\n", RUNS);
    bool all_met = true;
    for (size_t i = 0; i < lists_count; i++)
        all_met = measure(arena, lists[i].list, lists[i].count) && all_met;
    arena_free(arena);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
