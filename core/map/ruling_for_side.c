/* Rulings by those who cannot see through the fog. No refusal here may rest on a secret. */
#include "core/map/placing.h"
#include "core/map/ruling.h"
#include "core/map/works.h"

static bool has_built_at(const MapPicture *picture, TcsCell cell)
{
    return picture && (map_has_built(picture, WORK_MINE, cell) ||
                       map_has_built(picture, WORK_OBSTRUCTION, cell));
}

static bool keeps_to_side(const MapRuling *ruling, const MapPicture *picture)
{
    const char *side = picture ? picture->side : NULL;
    bool own = true;
    for (size_t i = 0; i < ruling->remove_count; i++)
        own &= text_equal(ruling->remove[i].side, side);
    for (size_t i = 0; i < ruling->remove_zones_count; i++)
        own &= text_equal(ruling->remove_zones[i].side, side);
    for (size_t i = 0; i < ruling->clear_count; i++)
        own &= has_built_at(picture, ruling->clear[i]);
    for (size_t i = 0; i < ruling->units_count; i++)
        own &= text_equal(ruling->units[i].unit.side, side);
    for (size_t i = 0; i < ruling->zones_count; i++)
        own &= text_equal(ruling->zones[i].side, side);
    for (size_t i = 0; i < ruling->works_count; i++)
        own &= text_equal(ruling->works[i].side, side);
    return own;
}

/* T13. Its base may be anywhere, since a unit could have stood there and left. */
static const Error *check_reach(Arena *arena, const MapRuling *ruling, int reach)
{
    for (size_t i = 0; i < ruling->zones_count; i++)
        if (tcs_distance(TCS_SQUARE, ruling->zones[i].base, ruling->zones[i].spot) > reach)
            return error_at(
                arena, ERROR_INVALID, "zone_too_large", text_format(arena, "/zones/%zu", i),
                text_format(arena, "A zone's spot must be within %d of its base.", reach));
    return NULL;
}

static MapLimits count_placed(const MapPicture *picture)
{
    MapLimits placed = {(int)picture->units_count, (int)picture->zones_count};
    for (size_t i = 0; i < picture->works_count; i++) {
        const MapWork *work = &picture->works[i];
        placed.mines += work->side && work->kind == WORK_MINE;
        placed.obstructions += work->side && work->kind == WORK_OBSTRUCTION;
    }
    return placed;
}

/* T22. A side that the umpire has put over a limit can still move what it has. */
static const Error *check_limits(Arena *arena, MapLimits limits, MapLimits before, MapLimits after)
{
    const struct {
        const char *code, *thing;
        int limit, before, after;
    } counts[] = {
        {"too_many_units", "unit", limits.units, before.units, after.units},
        {"too_many_zones", "zone", limits.zones, before.zones, after.zones},
        {"too_many_mines", "mine", limits.mines, before.mines, after.mines},
        {"too_many_obstructions", "obstruction", limits.obstructions, before.obstructions,
         after.obstructions},
    };
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i].after > counts[i].limit && counts[i].after > counts[i].before)
            return error_new(arena, ERROR_INVALID, counts[i].code,
                             "In this campaign a side may have %d %s%s.", counts[i].limit,
                             counts[i].thing, text_plural(counts[i].limit));
    return NULL;
}

const Error *map_rule_for_side(MapWorld *world, const MapRuling *ruling, const char *who,
                               const char *side)
{
    static const Error trespass =
        ERROR_OF(ERROR_FORBIDDEN, "not_your_side",
                 "Only an umpire who has no side can change what is not your own side's.");
    const MapPicture *picture = map_picture_of(world, side);
    if (!keeps_to_side(ruling, picture) || (ruling->places_count && !who))
        return &trespass;
    MapLimits before = picture ? count_placed(picture) : (MapLimits){0};
    const Error *error = check_reach(world->arena, ruling, world->layout->options.zone_reach);
    if (!error && picture && !who)
        error = map_check_placing(world->arena, world->layout, picture, ruling);
    if (!error)
        error = map_rule(world, ruling, who, side);
    return error || !picture
               ? error
               : check_limits(world->arena, world->layout->limits, before, count_placed(picture));
}
