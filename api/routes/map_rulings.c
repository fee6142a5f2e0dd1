#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "api/routes/table.h"
#include "core/map/ruling.h"
#include "core/rulesets/tcs/fields.h"
#include "db/campaign_lists.h"
#include "db/map_worlds.h"

enum { RULING_BODY_LIMIT = 2 * KIB * KIB };

typedef struct {
    int *units;
    size_t units_count;
    const char *command;
} Assignment;

static const Field assignment_fields[] = {
    {INTS_FIELD(Assignment, units), .required = true, .max = TCS_LAST_NUMBER,
     .max_items = MAP_MOST_UNITS_A_SIDE, .about = "Their numbers."},
    {ID_FIELD(Assignment, command),
     .about = "One of the side's. With none, any player orders them."},
};
static const Spec assignment_spec = {SPEC_OF(Assignment, "UnitAssignment", assignment_fields)};

static const Error *fault_in_unit(Arena *arena, size_t index, const char *why_not)
{
    return error_in_field(arena, text_format(arena, "/units/%zu", index), why_not);
}

static bool list_has_faults(Arena *arena, const Campaign *campaign, Commands commands,
                            const char *id)
{
    for (size_t i = 0; i < commands.count; i++)
        if (commands.items[i].list && text_equal(commands.items[i].id, id))
            return !submission_scrutinise(arena, commands.items[i].list, campaign->game,
                                          campaign->points_limit)
                        .accepted;
    return false;
}

/* No enemy can read a list, so only the seer may let one with faults take the field. */
static const Error *check_commands(Db *db, const Station *station, MapWorld *world,
                                   const MapRuling *ruling)
{
    const Map *map = station->map;
    if (!ruling->units_count)
        return NULL;
    MapForces forces = map_forces_load(db, map);
    Commands vetted = station->seer ? (Commands){0} : campaign_commands(db, map->campaign);
    for (size_t i = 0; i < ruling->units_count; i++) {
        const MapUnit *unit = &ruling->units[i];
        const char *why_not = NULL;
        if (unit->command &&
            !map_command_of_id(map_side_named(&map->roster, unit->unit.side), unit->command))
            why_not = "That side has no such command.";
        else if (unit->parts_count &&
                 list_has_faults(world->arena, map->campaign, vetted, unit->command))
            why_not = "Its list has faults. Submit one that has none, or have them waived.";
        else if (unit->parts_count)
            why_not = map_why_not_formation(world->arena, map_picture_of(world, unit->unit.side),
                                            unit, map_force_of(forces, unit->command));
        if (why_not)
            return fault_in_unit(world->arena, i, why_not);
    }
    return NULL;
}

static const Error *forbids(Arena *arena, const Station *station, const MapRuling *ruling)
{
    const Map *map = station->map;
    if (!map->started)
        return map->campaign->closed            ? &campaign_over
               : station->seer || station->side ? NULL
                                                : &not_your_side;
    const Error *error = forbids_ruling(station);
    if (error || (ruling->reason && *text_key(arena, ruling->reason)))
        return error;
    return error_in_field(arena, "/reason", "A ruling needs a reason.");
}

static Reply rule(Request *request)
{
    Db *db = request->db;
    const MapRuling *ruling = request->body;
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids(request->arena, &station, ruling);
    if (!error)
        error = forbids_named_turn(request, &station);
    if (error)
        return refuse(error);

    Map *map = station.map;
    MapWorld *world = map_world_load(db, map);
    const char *who = !map->started ? NULL : station.umpire ? "The umpire" : "An organiser";
    bool blind = !station.seer && !map->campaign->closed;
    error = blind ? map_rule_for_side(world, ruling, who, station.side ? station.side->name : NULL)
                  : map_rule(world, ruling, who, NULL);
    if (!error)
        error = check_commands(db, &station, world, ruling);
    if (error)
        return refuse(error);
    if (map->started && !station.seer)
        log_deed(request, map->campaign, (LogEntry){LOG_RULE_BLIND, .reason = ruling->reason});
    map_catch_up(db, map, world);
    map_world_store(db, map, world, station.player, ruling->reason);
    return reply_nothing();
}

static const char *why_not_assign(const MapUnit *unit, MapBarred barred)
{
    if (!unit)
        return "This side has no such unit.";
    if (unit->parts_count)
        return "A formation stays with the command whose list it is from.";
    return map_is_barred(barred, unit) ? "Another player commands this unit." : NULL;
}

static Reply assign(Request *request)
{
    Arena *arena = request->arena;
    const Assignment *assignment = request->body;
    Station station;
    const MapSide *side;
    const Error *error = station_take(request, &station);
    if (!error)
        error = named_side(request, &station, &side);
    if (!error && station.map->campaign->closed)
        error = &campaign_over;
    if (!error && assignment->command && !map_command_of_id(side, assignment->command))
        error = error_in_field(arena, "/command", "This side has no such command.");
    if (error)
        return refuse(error);

    MapWorld *world = map_world_load(request->db, station.map);
    MapPicture *picture = map_picture_of(world, side->name);
    MapBarred barred = station_barred(arena, &station, side);
    for (size_t i = 0; i < assignment->units_count; i++) {
        const char *why_not =
            why_not_assign(map_unit_numbered(picture, assignment->units[i]), barred);
        if (why_not)
            return refuse(fault_in_unit(arena, i, why_not));
    }
    for (size_t i = 0; i < assignment->units_count; i++)
        map_unit_numbered(picture, assignment->units[i])->command = assignment->command;
    picture->changed = true;
    map_world_store(request->db, station.map, world, NULL, NULL);
    return reply_nothing();
}

// clang-format off
static const Route rows[] = {
    {"POST", TURN_PATH "/rulings", "ruleOnMap", "Move, add or remove anything in the open turn",
     "Before the start, each side's players lay out their own forces with this, within their set-up "
     "area. After it, it is for an umpire who has no side. Where there is none, an organiser can change places and their own "
     "side, and the club's log says so.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &map_ruling_spec,
     .body_limit = RULING_BODY_LIMIT, .elastic = true, .handle = rule},
    {"POST", CAMPAIGN_PATH "/sides/{side}/assignments", "assignUnits", "Put units under a command",
     "A player can assign those that are theirs, or nobody's.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &assignment_spec,
     .elastic = true, .handle = assign},
};
// clang-format on

const RouteGroup map_ruling_routes =
    ROUTE_GROUP("Rulings", "Changes by hand. The turn as it was published stays readable.", rows);
