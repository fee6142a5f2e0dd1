#include "core/rulesets/tcs/overlay.h"

#include "core/base/numbers.h"
#include "core/rulesets/tcs/zone_shape.h"

#include <string.h>

static const Field line_fields[] = {
    {TEXT_FIELD(TcsLine, side)},
    {TEXT_FIELD(TcsLine, name)},
    {PAIRS_FIELD(TcsLine, cells),
     .about = "The first 200. Each watches the `near` cells about it."},
};
static const Spec line_spec = {SPEC_OF(TcsLine, "TcsLine", line_fields), .reply = true};

static const Field overlay_fields[] = {
    {LIST_FIELD(TcsOverlay, lines, TcsLine, &line_spec), .about = "One for each line zone."},
    {PAIRS_FIELD(TcsOverlay, near), .about = "A control zone, as offsets from its unit."},
    {PAIRS_FIELD(TcsOverlay, far), .about = "That of a unit which sees far."},
};
const Spec tcs_overlay_spec = {SPEC_OF(TcsOverlay, "TcsOverlay", overlay_fields), .reply = true};

static TcsLine line_of(Arena *arena, const TcsZone *zone)
{
    int count = min(tcs_distance(TCS_SQUARE, zone->base, zone->spot) + 1, TCS_LONGEST_LINE_DRAWN);
    TcsCell *cells = ARENA_NEW(arena, TcsCell, (size_t)count);
    for (int i = 0; i < count; i++)
        cells[i] = tcs_line_cell(zone, i);
    return (TcsLine){zone->side, zone->name, cells, (size_t)count};
}

static TcsCell *offsets_of(Arena *arena, const TcsState *state, bool sees_far, size_t *count)
{
    TcsControlZone zone = tcs_control_zone(tcs_sight(state), sees_far);
    *count = zone.count;
    return ARENA_COPY(arena, zone.offsets, zone.count);
}

TcsOverlay tcs_overlay(Arena *arena, const TcsState *state)
{
    TcsOverlay overlay = {ARENA_NEW(arena, TcsLine, state->zones_count)};
    for (size_t i = 0; i < state->zones_count; i++)
        if (state->zones[i].shape == TCS_LINE)
            overlay.lines[overlay.lines_count++] = line_of(arena, &state->zones[i]);
    overlay.near = offsets_of(arena, state, false, &overlay.near_count);
    overlay.far = offsets_of(arena, state, true, &overlay.far_count);
    return overlay;
}
