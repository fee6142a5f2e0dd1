#include "core/base/buffer.h"
#include "core/base/text.h"
#include "tests/bench/bench.h"

static const void *group_of(Arena *arena, int units)
{
    Buffer request = {.arena = arena};
    for (int unit = 0; unit < units; unit++)
        buffer_add_text(&request,
                        text_format(arena, "%s{\"will\":%d,\"enemy_distance\":%d}",
                                    unit ? "," : "{\"units\":[", 2 + unit % 3, 5 * (unit % 4)));
    buffer_add_text(&request, "],\"general_alone\":true}");
    return prepare_tool(arena, "book-of-war", "command", buffer_text(&request));
}

static const void *eight_units(Arena *arena)
{
    return group_of(arena, 8);
}

static const void *thirty_units(Arena *arena)
{
    return group_of(arena, 30);
}

BENCHMARKS({"Book of War: a command roll of 8 units", eight_units, run_tool, .target_ms = 1},
           {"Book of War: of 30, the most", thirty_units, run_tool})
