#include "tests/bench/bench.h"

static const void *prepare_volley(Arena *arena)
{
    return prepare_tool(arena, "macduff", "shooting",
                        "{\"weapon\": \"musket\", \"figures\": 160, \"range\": 4,"
                        " \"target_unit\": {\"start\": 40, \"figures\": 40}}");
}

static const void *prepare_bombardment(Arena *arena)
{
    return prepare_tool(arena, "macduff", "shooting",
                        "{\"weapon\": \"shot\", \"guns\": 10, \"volleys\": 30, \"range\": 30,"
                        " \"target_unit\": {\"start\": 300, \"figures\": 300}}");
}

BENCHMARKS({"MacDuff: a volley of 40 dice", prepare_volley, run_tool, .target_ms = 1},
           {"MacDuff: a bombardment of 300 dice, the most allowed", prepare_bombardment, run_tool})
