#include "core/map/opening.h"

#include "core/map/words.h"
#include "core/map/works.h"
#include "core/rulesets/tcs/set_up.h"
#include "core/rulesets/tcs/write_up.h"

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
    TcsFlaw flaw = tcs_lay_out(arena, &types, state, &board);
    if (flaw.list)
        return tcs_flaw_error(arena, "", flaw);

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

void map_forget_side(MapWorld *world, const char *side)
{
    MapTruth *truth = &world->truth;
    const MapPicture *picture = map_picture_of(world, side);
    while (picture->works_count)
        map_lift_works(world, picture->works[0].at, side);
    forget_holder(&truth->places, side);
    for (size_t i = 0; i < world->pictures_count; i++) {
        forget_holder(&world->pictures[i].places, side);
        world->pictures[i].changed = true;
    }
}

static void shed_from(MapWorld *world, MapPicture *picture)
{
    const MapLayout *layout = world->layout;
    for (size_t i = picture->units_count; i--;) {
        if (map_allows(world->arena, layout, &picture->units[i].unit))
            continue;
        MapUnit unit = map_take_unit(picture, picture->units[i].unit.number);
        map_tell(world, picture->side, NOTICE_RULING, unit.unit.at,
                 "%s no longer fits the map's grid or its types of unit. Place it again.",
                 map_unit_words(world->arena, layout, &unit.unit));
    }
    for (size_t i = 0; i < picture->units_count; i++) {
        TcsUnit *carrier = &picture->units[i].unit;
        const MapUnit *cargo =
            carrier->carrying_given ? map_unit_numbered(picture, carrier->carrying) : NULL;
        if (!cargo ||
            tcs_type_carries(map_type(layout, carrier->type), map_type(layout, cargo->unit.type)))
            continue;
        carrier->carrying_given = false;
        picture->changed = true;
        map_tell(world, picture->side, NOTICE_RULING, carrier->at,
                 "%s can no longer carry its cargo, and has set it down.",
                 map_unit_words(world->arena, layout, carrier));
    }
}

void map_shed_misfits(MapWorld *world, const char *spared)
{
    for (size_t i = 0; i < world->pictures_count; i++)
        if (!text_equal(world->pictures[i].side, spared))
            shed_from(world, &world->pictures[i]);
}
