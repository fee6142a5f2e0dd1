#include "core/map/formation.h"

#include "core/map/words.h"

const Force *map_force_of(MapForces forces, const char *command)
{
    for (size_t i = 0; i < forces.count; i++)
        if (text_equal(forces.items[i].facts->command, command))
            return &forces.items[i];
    return NULL;
}

bool map_unit_includes(const MapUnit *unit, const ForcePart *part)
{
    return force_part_among(part, unit->parts, unit->parts_count);
}

static bool has_part(const Force *force, const char *id)
{
    for (size_t i = 0; i < force->parts_count; i++)
        if (text_equal(force->parts[i].line->part.id, id))
            return true;
    return false;
}

const char *map_why_not_formation(Arena *arena, const MapPicture *picture, const MapUnit *unit,
                                  const Force *force)
{
    if (!force)
        return "A formation needs a command that has submitted a list.";
    for (size_t i = 0; i < unit->parts_count; i++)
        if (!has_part(force, unit->parts[i]))
            return "That command's list has no such formation.";
    for (const ForcePart *part = force->parts; part < force->parts + force->parts_count; part++) {
        if (part->line->role == PART_GROUP || !map_unit_includes(unit, part))
            continue;
        for (size_t i = 0; i < picture->units_count; i++) {
            const MapUnit *other = &picture->units[i];
            if (other->unit.number != unit->unit.number &&
                text_equal(other->command, unit->command) && map_unit_includes(other, part))
                return text_format(arena, "%s is already on the map, in counter %d.",
                                   part->line->part.name, other->unit.number);
        }
    }
    return NULL;
}

/* A unit with no strength to count is worth one. Leaders count only in a counter with no units. */
static bool recount(MapUnit *unit, const Force *force)
{
    MapUnit tallies[PART_LEADER + 1] = {0};
    for (size_t i = 0; i < force->units_count; i++) {
        const ForcePart *part = force->by_id[i];
        if (!map_unit_includes(unit, part))
            continue;
        MapUnit *tally = &tallies[part->line->role];
        bool counted = part->line->counted_in;
        tally->strength += counted ? part->strength : !part->destroyed;
        tally->full_strength += counted ? part->line->strength : 1;
        tally->downgrades += part->downgrades;
    }
    const MapUnit *tally = &tallies[tallies[PART_UNIT].full_strength ? PART_UNIT : PART_LEADER];
    bool changed = unit->strength != tally->strength ||
                   unit->full_strength != tally->full_strength ||
                   unit->downgrades != tally->downgrades;
    unit->strength = tally->strength;
    unit->full_strength = tally->full_strength;
    unit->downgrades = tally->downgrades;
    return changed;
}

static bool is_of(const MapUnit *unit, const Force *force)
{
    return unit->parts_count && text_equal(unit->command, force->facts->command);
}

bool map_revive(MapWorld *world, MapPicture *picture, MapUnit *fallen)
{
    if (fallen->fell != world->turn || picture->units_count == MAP_MOST_UNITS_A_SIDE ||
        !map_allows(world->arena, world->layout, &fallen->unit))
        return false;
    fallen->fell = 0;
    map_tell(world, picture->side, NOTICE_LOSS, fallen->unit.at, "%s is back on the map.",
             map_unit_words(world->arena, world->layout, &fallen->unit));
    map_put_unit(world->arena, picture, *fallen);
    return true;
}

void map_muster(MapWorld *world, MapPicture *picture, const Force *force)
{
    for (size_t i = picture->fallen_count; i--;) {
        MapUnit *fallen = &picture->fallen[i];
        if (!is_of(fallen, force))
            continue;
        picture->changed |= recount(fallen, force);
        if (fallen->strength && !map_why_not_formation(world->arena, picture, fallen, force))
            map_revive(world, picture, fallen);
    }
    for (size_t i = picture->units_count; i--;) {
        MapUnit *unit = &picture->units[i];
        if (!is_of(unit, force))
            continue;
        picture->changed |= recount(unit, force);
        if (unit->full_strength && !unit->strength)
            map_destroy(world, picture, unit->unit.number);
    }
}
