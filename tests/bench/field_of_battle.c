#include "tests/bench/bench.h"

static const void *prepare_melee(Arena *arena)
{
    return prepare_tool(arena, "field-of-battle", "melee",
                        "{\"attacker\": {\"dice\": \"12/10\", \"column\": true},"
                        " \"defender\": {\"dice\": \"12/12\", \"column\": true, \"stands_lost\": 1,"
                        " \"disordered\": true, \"modifier\": 1}, \"roll\": [7, 9]}");
}

static const void *prepare_grid(Arena *arena)
{
    return prepare_tool(arena, "field-of-battle", "melee-grid", "{}");
}

BENCHMARKS({"Field of Battle: a melee", prepare_melee, run_tool, .target_ms = 1},
           {"Field of Battle: the grid of 64 melees", prepare_grid, run_tool, .target_ms = 1})
