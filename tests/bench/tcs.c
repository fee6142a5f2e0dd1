#include "core/base/buffer.h"
#include "core/rulesets/tcs/grid.h"
#include "tests/bench/bench.h"

/* About one cell in nine holds a unit. */
enum { SMALL_WIDTH = 60, TENFOLD_WIDTH = 190, LARGEST_WIDTH = 380, MARCH = 30, REACH = 10 };

static const char *const types[] = {
    "infantry",        "infantry",   "armored",         "armored",
    "mobile_infantry", "engineer",   "heavy_artillery", "light_transport",
    "scout",           "helicopter", "spotter_plane",   "ground_support",
};

typedef struct {
    Arena *arena;
    uint32_t seed;
    Buffer units;
    Buffer orders;
} Scenario;

static int below(Scenario *scenario, int bound)
{
    scenario->seed = scenario->seed * 1664525U + 1013904223U;
    return (int)((scenario->seed >> 8) % (uint32_t)bound);
}

/* A cell within `reach` of another, which is at least that far from the edge. */
static const char *cell_near(Scenario *scenario, TcsCell cell, int reach)
{
    int north = cell.first - reach + below(scenario, 2 * reach + 1);
    int west = cell.second - reach + below(scenario, 2 * reach + 1);
    return text_format(scenario->arena, "[%d,%d]", north, west);
}

static void add_item(Buffer *list, const char *item)
{
    buffer_add_text(list, list->length ? "," : "");
    buffer_add_text(list, item);
}

/* Every unit marches, and every other one sets up a zone first. */
static void add_unit(Scenario *scenario, int side, int index, TcsCell at)
{
    Arena *arena = scenario->arena;
    bool watches = index % 2 == 0;
    int ground_types = (int)COUNT_OF(types) - 3;
    const char *type = types[below(scenario, watches ? ground_types : (int)COUNT_OF(types))];
    const char *cell = cell_near(scenario, at, 0);
    add_item(&scenario->units,
             text_format(arena, "{\"side\":\"side %d\",\"number\":%d,\"type\":\"%s\",\"at\":%s}",
                         side, 1000 + index, type, cell));
    if (watches)
        add_item(&scenario->orders,
                 text_format(arena,
                             "{\"side\":\"side %d\",\"order\":\"zone\",\"name\":\"zone %d\","
                             "\"shape\":\"%s\",\"base\":%s,\"spot\":%s}",
                             side, index, index % 4 ? "area" : "line", cell,
                             cell_near(scenario, at, REACH)));
    add_item(&scenario->orders,
             text_format(arena,
                         "{\"side\":\"side %d\",\"order\":\"move\",\"unit\":%d,\"path\":[%s,%s]}",
                         side, 1000 + index, cell_near(scenario, at, MARCH), cell));
}

static const void *prepare_turn(Arena *arena, int sides, int units, int width)
{
    Scenario scenario = {arena, 1989, {.arena = arena}, {.arena = arena}};
    for (int side = 0; side < sides; side++)
        for (int i = 0; i < units; i++) {
            int north = MARCH + below(&scenario, width);
            add_unit(&scenario, side, i, (TcsCell){north, MARCH + below(&scenario, width)});
        }
    return prepare_tool(arena, "tcs", "turn",
                        text_format(arena, "{\"state\":{\"units\":[%s]},\"orders\":[%s]}",
                                    buffer_text(&scenario.units), buffer_text(&scenario.orders)));
}

static const void *prepare_small(Arena *arena)
{
    return prepare_turn(arena, 2, 200, SMALL_WIDTH);
}

static const void *prepare_tenfold(Arena *arena)
{
    return prepare_turn(arena, 2, 2000, TENFOLD_WIDTH);
}

static const void *prepare_wide(Arena *arena)
{
    return prepare_turn(arena, 2, 200, TCS_LAST_COORDINATE - 2 * MARCH);
}

static const void *prepare_largest(Arena *arena)
{
    return prepare_turn(arena, 8, 2000, LARGEST_WIDTH);
}

BENCHMARKS({"TCS: 2 sides of 200 units and 100 zones", prepare_small, run_tool, .target_ms = 10},
           {"TCS: ten times the units and zones, as dense", prepare_tenfold, run_tool,
            .target_ratio = 15},
           {"TCS: 2 sides of 200, on a map 65,535 wide", prepare_wide, run_tool,
            .target_ratio = 1.5},
           {"TCS: 8 sides of 2,000 units and 1,000 zones", prepare_largest, run_tool})
