#include "core/map/battle_sheet.h"

static const Field part_fields[] = {
    {TEXT_FIELD(SheetPart, id), .about = "As a report's losses name it."},
    {CHOICE_FIELD(SheetPart, role, part_role_names)},
    {TEXT_FIELD(SheetPart, name)},
    {TEXT_FIELD(SheetPart, state), .nullable = true,
     .about = "Such as \"3 of 5 stands, dice 8/4\". Null for a group."},
    {BOOL_FIELD(SheetPart, destroyed)},
    {TEXT_FIELD(SheetPart, counted_in), .nullable = true,
     .about = "Such as `stand`. With none it has no strength, and is either whole or destroyed."},
    {INT_FIELD(SheetPart, strength)},
    {INT_FIELD(SheetPart, full_strength)},
};
static const Spec part_spec = {SPEC_OF(SheetPart, "EngagedPart", part_fields), .reply = true};

static const Field counter_fields[] = {
    {INT_FIELD(SheetCounter, number)},
    {TEXT_FIELD(SheetCounter, type)},
    {TEXT_FIELD(SheetCounter, name), .nullable = true},
    {PAIR_FIELD(SheetCounter, at)},
    {ID_FIELD(SheetCounter, player), .nullable = true, .about = "Who holds its command."},
    {TEXT_FIELD(SheetCounter, player_name), .nullable = true},
    {INT_FIELD(SheetCounter, strength), .sometimes = true,
     .about = "As it is now; once the engagement is settled, as it went into battle."},
    {INT_FIELD(SheetCounter, strength_before), .sometimes = true,
     .about = "As it went into battle. Absent if it stands for no list, and had lost nothing."},
    {INT_FIELD(SheetCounter, full_strength), .sometimes = true},
    {INT_FIELD(SheetCounter, downgrades), .sometimes = true},
    {BOOL_FIELD(SheetCounter, late), .sometimes = true,
     .about = "It does not fight: it came once the battle was under way, or fell before that."},
    {BOOL_FIELD(SheetCounter, destroyed), .sometimes = true},
    {PAIR_FIELD(SheetCounter, fell_back_to), .sometimes = true, .about = "Only for its own side."},
    {LIST_FIELD(SheetCounter, parts, SheetPart, &part_spec),
     .about = "Of a formation, until the engagement is settled."},
};
static const Spec counter_spec = {SPEC_OF(SheetCounter, "EngagedCounter", counter_fields),
                                  .reply = true};

static const Field gun_fields[] = {
    {INT_FIELD(SheetGun, number)},
    {TEXT_FIELD(SheetGun, type)},
    {TEXT_FIELD(SheetGun, name), .nullable = true},
    {BOOL_FIELD(SheetGun, called)},
};
static const Spec gun_spec = {SPEC_OF(SheetGun, "SupportingGun", gun_fields), .reply = true};

static const Field zone_fields[] = {
    {INT_FIELD(DeploymentZone, depth), .about = "In inches, from the baseline."},
    {INT_FIELD(DeploymentZone, flank), .about = "The gap at each side of the table."},
    {INT_FIELD(DeploymentZone, rear), .about = "The depth of the rear strip."},
};
static const Spec zone_spec = {SPEC_OF(DeploymentZone, "DeploymentZone", zone_fields),
                               .reply = true};

static const Field force_fields[] = {
    {TEXT_FIELD(SheetForce, side)},
    {BOOL_FIELD(SheetForce, defending)},
    {OBJECT_FIELD(SheetForce, zone, DeploymentZone, &zone_spec), GIVEN(SheetForce, zone),
     .nullable = true, .about = "Where the game's rules give one."},
    {LIST_FIELD(SheetForce, counters, SheetCounter, &counter_spec)},
    {LIST_FIELD(SheetForce, guns, SheetGun, &gun_spec),
     .about = "Those that have been called, and for its own side, those on call."},
};
const Spec sheet_force_spec = {SPEC_OF(SheetForce, "EngagedForce", force_fields), .reply = true};

static bool is_privy(const SheetSources *from, const char *side)
{
    return !from->reader || text_equal(from->reader, side);
}

static void list_parts(Arena *arena, const Force *force, const MapUnit *unit, SheetCounter *counter)
{
    for (const ForcePart *part = force->parts; part < force->parts + force->parts_count; part++) {
        const SheetLine *line = part->line;
        if (map_unit_includes(unit, part))
            ARENA_APPEND(
                arena, counter->parts,
                (SheetPart){line->part.id, line->role, line->part.name,
                            line->role == PART_GROUP ? NULL : force_unit_words(arena, force, part),
                            part->destroyed, line->counted_in, part->strength, line->strength});
    }
}

static SheetCounter counter_of(const SheetSources *from, const MapEngagement *engagement,
                               const MapCombatant *combatant)
{
    const TcsUnit *joined = &combatant->counter.unit;
    const MapUnit *now =
        engagement->status == ENGAGEMENT_WAITING ? map_unit_in(from->world, combatant) : NULL;
    const MapUnit *unit = now ? now : &combatant->counter;
    const MapCommand *command =
        map_command_of_id(map_side_named(from->roster, joined->side), unit->command);
    SheetCounter counter = {
        .number = joined->number,
        .type = unit->unit.type,
        .name = unit->unit.name,
        .at = joined->at,
        .player = command ? command->player : NULL,
        .player_name = command ? command->name : NULL,
        .strength = unit->strength,
        .strength_before = combatant->counter.strength,
        .full_strength = unit->full_strength,
        .downgrades = unit->downgrades,
        .late = combatant->late,
        .destroyed = combatant->destroyed,
        .fell_back_to = is_privy(from, joined->side) ? combatant->fell_back_to : MAP_NOWHERE,
    };
    const Force *force = unit == now ? map_force_of(from->forces, unit->command) : NULL;
    if (force)
        list_parts(from->world->arena, force, unit, &counter);
    return counter;
}

static void list_guns(const SheetSources *from, const MapEngagement *engagement, SheetForce *force)
{
    MapWorld *world = from->world;
    const MapPicture *picture = map_picture_of(world, force->side);
    bool privy = is_privy(from, force->side);
    for (size_t i = 0; i < engagement->calls_count; i++) {
        const MapCall *call = &engagement->calls[i];
        if (!text_equal(call->side, force->side))
            continue;
        const MapUnit *gun = privy ? map_unit_numbered(picture, call->number) : NULL;
        ARENA_APPEND(world->arena, force->guns,
                     (SheetGun){call->number, call->type, gun ? gun->unit.name : NULL, true});
    }
    if (!privy || engagement->status != ENGAGEMENT_WAITING)
        return;
    for (size_t i = 0; i < picture->units_count; i++) {
        const TcsUnit *gun = &picture->units[i].unit;
        if (map_is_on_call(world->layout, picture, &picture->units[i]) &&
            !map_has_called(engagement, force->side, gun->number))
            ARENA_APPEND(world->arena, force->guns, (SheetGun){gun->number, gun->type, gun->name});
    }
}

static SheetForce force_of(const SheetSources *from, const MapEngagement *engagement,
                           const char *side)
{
    SheetForce force = {side, text_equal(side, engagement->defender)};
    force.zone_given = from->ruleset && from->ruleset->deployment_zone;
    if (force.zone_given)
        force.zone = from->ruleset->deployment_zone(force.defending, from->table_length);
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const MapCombatant *combatant = &engagement->combatants[i];
        if (text_equal(combatant->counter.unit.side, side) &&
            (!combatant->late || is_privy(from, side)))
            ARENA_APPEND(from->world->arena, force.counters,
                         counter_of(from, engagement, combatant));
    }
    list_guns(from, engagement, &force);
    return force;
}

SheetForce *map_battle_sheet(const SheetSources *from, const MapEngagement *engagement,
                             size_t *count)
{
    MapSides all = map_engaged_sides(engagement, true);
    MapSides fighting = map_engaged_sides(engagement, false);
    bool fights = map_sides_include(&fighting, from->reader);
    SheetForce *forces = ARENA_NEW(from->world->arena, SheetForce, all.count);
    *count = 0;
    for (int defending = 1; defending >= 0; defending--) {
        for (size_t i = 0; i < all.count; i++) {
            const char *side = all.names[i];
            if (text_equal(side, engagement->defender) == defending &&
                (is_privy(from, side) || (fights && map_sides_include(&fighting, side))))
                forces[(*count)++] = force_of(from, engagement, side);
        }
    }
    return forces;
}
