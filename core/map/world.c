#include "core/map/world.h"

#include "core/map/words.h"
#include "core/rulesets/tcs/fields.h"
#include "core/rulesets/tcs/set_up.h"

#include <limits.h>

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

MapUnit *map_unit_in(MapWorld *world, const MapCombatant *combatant)
{
    const TcsUnit *joined = &combatant->counter.unit;
    return combatant->withdrawn ? NULL : map_find_unit(world, joined->side, joined->number);
}

void map_set_engaged(MapWorld *world, MapUnit *unit, bool engaged)
{
    map_picture_of(world, unit->unit.side)->changed |= unit->engaged != engaged;
    unit->engaged = engaged;
    if (engaged)
        unit->unit.path_count = 0;
}

void map_withdraw(MapWorld *world, const char *side, int number)
{
    for (size_t i = 0; i < world->engagements_count; i++) {
        MapEngagement *engagement = &world->engagements[i];
        for (size_t k = 0; k < engagement->combatants_count; k++) {
            MapCombatant *combatant = &engagement->combatants[k];
            const TcsUnit *joined = &combatant->counter.unit;
            if (joined->number == number && text_equal(joined->side, side))
                combatant->withdrawn = engagement->changed = true;
        }
    }
    MapUnit *unit = map_find_unit(world, side, number);
    if (unit)
        map_set_engaged(world, unit, false);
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

TcsBoard map_board_of(Arena *arena, const MapLayout *layout, const TcsState *state)
{
    TcsTypeSet types = map_types(layout);
    TcsBoard board;
    if (tcs_set_up(arena, &types, state, &board))
        arena_exhausted(arena);
    return board;
}

TcsBoard map_board(const MapWorld *world)
{
    TcsState state = map_state(world);
    return map_board_of(world->arena, world->layout, &state);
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
