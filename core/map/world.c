#include "core/map/world.h"

#include "core/map/words.h"
#include "core/rulesets/tcs/fields.h"
#include "core/rulesets/tcs/set_up.h"
#include "core/rulesets/tcs/write_up.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

const char *const map_notice_names[] = {"contact", "battle", "fall_back", "place", "loss",
                                        "guns",    "orders", "ruling",    NULL};

static const Field truth_fields[] = {
    {LIST_FIELD(MapTruth, mines, TcsMine, &tcs_mine_spec), .max_items = INT_MAX},
    {CELLS_FIELD(MapTruth, obstructions), .max_items = INT_MAX},
    {OBJECT_FIELD(MapTruth, places, MapHoldings, &map_holdings_spec)},
};
const Spec map_truth_spec = {SPEC_OF(MapTruth, "MapTruth", truth_fields)};

MapPicture *map_picture_of(MapWorld *world, const char *side)
{
    for (size_t i = 0; i < world->pictures_count; i++)
        if (text_equal(world->pictures[i].side, side))
            return &world->pictures[i];
    return NULL;
}

MapSides map_world_sides(const MapWorld *world)
{
    MapSides sides = {.count = world->pictures_count};
    for (size_t i = 0; i < sides.count; i++)
        sides.names[i] = world->pictures[i].side;
    return sides;
}

MapUnit *map_find_unit(MapWorld *world, const char *side, int number)
{
    const MapPicture *picture = map_picture_of(world, side);
    return picture ? map_unit_numbered(picture, number) : NULL;
}

void map_tell(MapWorld *world, const char *side, MapNoticeKind kind, TcsCell at, const char *format,
              ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *says = text_vformat(world->arena, format, arguments);
    va_end(arguments);
    ARENA_APPEND(world->arena, world->notices, (MapNotice){side, kind, says, at});
}

TcsState map_state(const MapWorld *world)
{
    TcsState state = map_bare_state(world->arena, world->layout);
    const MapPicture *end = world->pictures + world->pictures_count;
    size_t units = 0, zones = 0;
    for (const MapPicture *picture = world->pictures; picture < end; picture++) {
        units += picture->units_count;
        zones += picture->zones_count;
    }
    state.units = ARENA_NEW(world->arena, TcsUnit, units);
    state.zones = ARENA_NEW(world->arena, TcsZone, zones);
    for (const MapPicture *picture = world->pictures; picture < end; picture++) {
        for (size_t i = 0; i < picture->units_count; i++)
            state.units[state.units_count++] = picture->units[i].unit;
        for (size_t i = 0; i < picture->zones_count; i++)
            state.zones[state.zones_count++] = picture->zones[i];
    }
    state.mines = world->truth.mines;
    state.mines_count = world->truth.mines_count;
    state.obstructions = world->truth.obstructions;
    state.obstructions_count = world->truth.obstructions_count;
    return state;
}

TcsBoard map_board(const MapWorld *world)
{
    TcsState state = map_state(world);
    TcsTypeSet types = map_types(world->layout);
    TcsBoard board;
    const Error *flaw = tcs_set_up(world->arena, &types, &state, &board);
    assert(!flaw);
    (void)flaw;
    return board;
}

static bool admit(MapSides *sides, const char *side)
{
    if (map_sides_include(sides, side))
        return true;
    if (sides->count == TCS_MOST_SIDES)
        return false;
    sides->names[sides->count++] = side;
    return true;
}

bool map_sides_of(const TcsState *state, MapSides *sides)
{
    bool room = true;
    for (size_t i = 0; i < state->units_count; i++)
        room = room && admit(sides, state->units[i].side);
    for (size_t i = 0; i < state->zones_count; i++)
        room = room && admit(sides, state->zones[i].side);
    for (size_t i = 0; i < state->mines_count; i++)
        room = room && admit(sides, state->mines[i].side);
    return room;
}

const Error *map_set_up(MapWorld *world, const TcsState *state)
{
    Arena *arena = world->arena;
    TcsTypeSet types = map_types(world->layout);
    TcsBoard board;
    const Error *flaw = tcs_set_up(arena, &types, state, &board);
    if (flaw)
        return error_at(arena, flaw->kind, flaw->code, flaw->faults->pointer + strlen("/state"),
                        flaw->faults->detail);

    TcsState tidy = tcs_write_up(&board);
    for (size_t i = 0; i < tidy.units_count; i++) {
        MapPicture *picture = map_picture_of(world, tidy.units[i].side);
        if (picture->units_count == MAP_MOST_UNITS_A_SIDE)
            return error_at(arena, ERROR_INVALID, "invalid_state", "/units",
                            "A side has at most 2,000 units.");
        ARENA_APPEND(arena, picture->units, (MapUnit){tidy.units[i]});
    }
    for (size_t i = 0; i < tidy.zones_count; i++) {
        MapPicture *picture = map_picture_of(world, tidy.zones[i].side);
        ARENA_APPEND(arena, picture->zones, tidy.zones[i]);
    }
    for (size_t i = 0; i < tidy.mines_count; i++) {
        MapPicture *picture = map_picture_of(world, tidy.mines[i].side);
        ARENA_APPEND(arena, picture->works, (MapWork){WORK_MINE, tidy.mines[i].at, picture->side});
    }
    world->truth = (MapTruth){tidy.mines, tidy.mines_count, .obstructions = tidy.obstructions,
                              .obstructions_count = tidy.obstructions_count};
    return NULL;
}

static void forget_holder(MapHoldings *places, const char *side)
{
    for (size_t i = 0; i < places->holdings_count; i++)
        if (text_equal(places->holdings[i].holder, side))
            places->holdings[i].holder = NULL;
}

static bool has_obstructed(const MapPicture *picture, TcsCell cell)
{
    for (size_t i = 0; i < picture->works_count; i++)
        if (picture->works[i].kind == WORK_OBSTRUCTION && tcs_same_cell(picture->works[i].at, cell))
            return true;
    return false;
}

void map_forget_side(MapWorld *world, const char *side)
{
    MapTruth *truth = &world->truth;
    const MapPicture *picture = map_picture_of(world, side);
    size_t mines = 0, obstructions = 0;
    for (size_t i = 0; i < truth->mines_count; i++)
        if (!text_equal(truth->mines[i].side, side))
            truth->mines[mines++] = truth->mines[i];
    for (size_t i = 0; i < truth->obstructions_count; i++)
        if (!has_obstructed(picture, truth->obstructions[i]))
            truth->obstructions[obstructions++] = truth->obstructions[i];
    truth->mines_count = mines;
    truth->obstructions_count = obstructions;
    forget_holder(&truth->places, side);
    for (size_t i = 0; i < world->pictures_count; i++) {
        forget_holder(&world->pictures[i].places, side);
        world->pictures[i].changed = true;
    }
}

void map_destroy(MapWorld *world, MapPicture *picture, int number)
{
    MapUnit unit = map_take_unit(picture, number);
    unit.fell = world->turn;
    unit.strength = 0;
    unit.engaged = false;
    ARENA_APPEND(world->arena, picture->fallen, unit);
    map_tell(world, picture->side, NOTICE_LOSS, unit.unit.at,
             "%s is destroyed, and leaves the map.",
             map_unit_words(world->arena, world->layout, &unit.unit));
}
