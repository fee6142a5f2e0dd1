#include "db/map_sides.h"
#include "api/maps/briefing.h"
#include "api/maps/scenarios.h"
#include "api/maps/station.h"
#include "api/routes/table.h"
#include "core/base/json_reader.h"
#include "core/map/opening.h"
#include "core/rulesets/tcs/fields.h"
#include "db/entrants.h"
#include "db/map_worlds.h"
#include "db/players.h"

typedef struct {
    const char *player;
    const char *command;
} Takeover;

typedef struct {
    const char **players;
    size_t players_count;
    Takeover *takeovers;
    size_t takeovers_count;
    int colour;
    bool colour_given;
    const char *side;
    const char *player;
} Seating;

static const Field takeover_fields[] = {
    {ID_FIELD(Takeover, player), .required = true, .about = "A newcomer among `players`."},
    {ID_FIELD(Takeover, command), .required = true, .about = "Vacant, or being left."},
};
static const Spec takeover_spec = {SPEC_OF(Takeover, "MapTakeover", takeover_fields)};

static const Field seating_fields[] = {
    {IDS_FIELD(Seating, players), .required = true, .max_items = MAP_MOST_COMMANDS_A_SIDE,
     .about = "Whoever is left out loses sight of the side at once, and a newcomer takes over "
              "their command."},
    {LIST_FIELD(Seating, takeovers, Takeover, &takeover_spec),
     .max_items = MAP_MOST_COMMANDS_A_SIDE,
     .about = "Which newcomer takes which command, where there is a choice."},
    {INT_FIELD(Seating, colour), GIVEN(Seating, colour), .max = TCS_MOST_SIDES - 1,
     .about = "Blue, red, gold, green, purple, sky, orange or slate. A side that has it swaps."},
};
static const Spec seating_spec = {SPEC_OF(Seating, "MapSideInput", seating_fields)};

static const Field name_fields[] = {{LABEL_FIELD(Seating, side), .required = true}};
static const Spec name_spec = {SPEC_OF(Seating, "MapSideName", name_fields)};

static const Field appointment_fields[] = {
    {ID_FIELD(Seating, player), .required = true, .about = "One of the club's organisers."},
};
static const Spec appointment_spec = {SPEC_OF(Seating, "UmpireAppointment", appointment_fields)};

static const Error too_many_sides =
    ERROR_OF(ERROR_CONFLICT, "too_many_sides", "A campaign has at most eight sides.");
static const Error side_in_play =
    ERROR_OF(ERROR_CONFLICT, "side_in_play", "A side cannot be removed once play has begun.");

/* It must be a name that a unit's `side` could have. */
static const Error *forbids_new_side(Arena *arena, const MapRoster *roster, const char *name)
{
    json_t *tree = json_new_object(arena);
    json_put_text(arena, tree, "side", name);
    Error *error = NULL;
    const Seating *read = spec_decode(arena, &name_spec, tree, "", &error);
    if (error || !text_equal(read->side, name))
        return error_in_parameter(arena, "side",
                                  error ? error->faults->detail : "Leave out the outer spaces.");
    for (size_t i = 0; i < roster->count; i++)
        if (text_equal(text_key(arena, roster->sides[i].name), text_key(arena, name)))
            return error_new(arena, ERROR_CONFLICT, "side_exists",
                             "The campaign has that side already, spelt “%s”.",
                             roster->sides[i].name);
    return roster->count < TCS_MOST_SIDES ? NULL : &too_many_sides;
}

static bool names_player(const Seating *seating, size_t among, const char *player)
{
    for (size_t i = 0; i < among; i++)
        if (text_equal(seating->players[i], player))
            return true;
    return false;
}

static bool changes_players(const MapSide *side, const Seating *seating)
{
    size_t staying = 0;
    for (size_t i = 0; i < side->commands_count; i++) {
        const char *player = side->commands[i].player;
        if (player && !names_player(seating, seating->players_count, player))
            return true;
        staying += player != NULL;
    }
    return staying != seating->players_count;
}

static const Error *check_players(const Request *request, const Map *map, const char *side,
                                  const Seating *seating)
{
    Arena *arena = request->arena;
    Error *error = NULL;
    for (size_t i = 0; i < seating->players_count; i++) {
        const char *player = seating->players[i];
        const char *pointer = text_format(arena, "/players/%zu", i);
        const MapSide *present = map_side_of_player(&map->roster, player);
        if (!enrolment_load(request->db, map->campaign->id, player).in_club)
            error_add_fault(arena, &error, pointer, "This club has no such player.");
        else if (names_player(seating, i, player))
            error_add_fault(arena, &error, pointer, "This player is named twice.");
        else if (present && !text_equal(present->name, side))
            error_add_fault(arena, &error, pointer, "%s commands for %s. Take them off that first.",
                            map_command_of_player(present, player)->name, present->name);
        else if (!present && forbids_changing_sides(request, map, player, side))
            return forbids_changing_sides(request, map, player, side);
    }
    return error;
}

static bool falls_vacant(const MapSide *side, const Seating *seating, const char *command)
{
    for (size_t i = 0; side && i < side->commands_count; i++)
        if (text_equal(side->commands[i].id, command))
            return !names_player(seating, seating->players_count, side->commands[i].player);
    return false;
}

static const Error *check_takeovers(Arena *arena, const MapSide *side, const Seating *seating)
{
    Error *error = NULL;
    for (size_t i = 0; i < seating->takeovers_count; i++) {
        const Takeover *takeover = &seating->takeovers[i];
        const char *pointer = text_format(arena, "/takeovers/%zu", i);
        bool repeats = false;
        for (const Takeover *earlier = seating->takeovers; earlier < takeover; earlier++)
            repeats = repeats || text_equal(earlier->player, takeover->player) ||
                      text_equal(earlier->command, takeover->command);
        if (!falls_vacant(side, seating, takeover->command))
            error_add_fault(arena, &error, pointer, "This side has no such vacant command.");
        else if (!names_player(seating, seating->players_count, takeover->player) ||
                 map_command_of_player(side, takeover->player))
            error_add_fault(arena, &error, pointer, "This player is not new to the side.");
        else if (repeats)
            error_add_fault(arena, &error, pointer, "This player or command is named twice.");
    }
    return error;
}

static bool has_counters(const MapPicture *picture, const char *command)
{
    for (size_t i = 0; i < picture->units_count; i++)
        if (text_equal(picture->units[i].command, command))
            return true;
    return false;
}

static void unseat_the_rest(const Request *request, const Map *map, const MapSide *side,
                            const Seating *seating)
{
    Db *db = request->db;
    for (size_t i = 0; i < side->commands_count; i++) {
        const MapCommand *command = &side->commands[i];
        if (!command->player || names_player(seating, seating->players_count, command->player))
            continue;
        entrant_drop(db, map->campaign->id, command->player, map->campaign->today);
        log_deed(request, map->campaign,
                 (LogEntry){LOG_UNSEAT, .player = command->player, .detail = side->name});
        if (map->started)
            continue;
        MapPicture picture = map_picture_load(db, map, side->name, (MapMoment){map->turn});
        if (!has_counters(&picture, command->id))
            map_release_command(db, command->id);
    }
}

static const char *chosen_for(const Seating *seating, const char *player)
{
    for (size_t i = 0; i < seating->takeovers_count; i++)
        if (text_equal(seating->takeovers[i].player, player))
            return seating->takeovers[i].command;
    return NULL;
}

static void seat(const Request *request, const Map *map, const MapSide *side, const char *player,
                 const char *command)
{
    map_seat(request->db, map, side->name, player, command);
    log_deed(request, map->campaign, (LogEntry){LOG_SEAT, .player = player, .detail = side->name});
}

/* Those with a choice go first, so that nobody else is given what they chose. */
static void seat_newcomers(const Request *request, const Map *map, const MapSide *side,
                           const Seating *seating)
{
    for (size_t i = 0; i < seating->takeovers_count; i++)
        seat(request, map, side, seating->takeovers[i].player, seating->takeovers[i].command);
    for (size_t i = 0; i < seating->players_count; i++) {
        const char *player = seating->players[i];
        if (!map_command_of_player(side, player) && !chosen_for(seating, player))
            seat(request, map, side, player, NULL);
    }
}

static Reply put_side(Request *request)
{
    const Seating *seating = request->body;
    const char *name = pairs_find(request->parameters, "side");
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids_running(&station);
    if (error)
        return refuse(error);
    Map *map = station.map;
    const MapSide *side = map_side_named(&map->roster, name);
    error = side ? NULL : forbids_new_side(request->arena, &map->roster, name);
    if (!error)
        error = check_players(request, map, name, seating);
    if (!error)
        error = check_takeovers(request->arena, side, seating);
    if (error)
        return refuse(error);

    if (side && changes_players(side, seating))
        scenario_recall(request->db, map, name);
    if (!side || seating->colour_given)
        map_side_put(request->db, map, name,
                     seating->colour_given ? seating->colour
                                           : map_free_colour(request->arena, &map->roster, name));
    side = map_side_named(&map->roster, name);
    unseat_the_rest(request, map, side, seating);
    seat_newcomers(request, map, side, seating);
    scenario_deal(request->db, map);
    return reply_briefing(request);
}

static Reply remove_side(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids_running(&station);
    if (error)
        return refuse(error);
    Map *map = station.map;
    const MapSide *side = map_side_named(&map->roster, pairs_find(request->parameters, "side"));
    if (!side || map->started)
        return refuse(side ? &side_in_play : &not_found);

    scenario_recall(request->db, map, side->name);
    unseat_the_rest(request, map, side, &(Seating){0});
    MapWorld *world = map_world_load(request->db, map);
    map_forget_side(world, side->name);
    map_world_store(request->db, map, world, NULL, NULL);
    map_layout_forget_side(&map->layout, side->name);
    map_store_layout(request->db, map);
    map_side_remove(request->db, map, side->name);
    scenario_deal(request->db, map);
    return reply_briefing(request);
}

/* Nobody who has played can give themselves sight of the rest. */
static Reply appoint(Request *request)
{
    Db *db = request->db;
    const char *id = ((const Seating *)request->body)->player;
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids_running(&station);
    if (error)
        return refuse(error);
    const Map *map = station.map;
    if (!enrolment_load(db, map->campaign->id, id).in_club ||
        player_load(db, id).role != ROLE_ORGANISER)
        return refuse(error_in_field(request->arena, "/player",
                                     "The umpire must be one of the club's organisers."));

    bool sees =
        !map_side_of_player(&map->roster, id) && !forbids_changing_sides(request, map, id, NULL);
    if (!text_equal(id, map->umpire) || (sees && !map->umpire_sees)) {
        map_appoint(db, map, id, sees);
        log_deed(request, map->campaign,
                 (LogEntry){LOG_APPOINT_UMPIRE, .player = id, .detail = sees ? "sees" : NULL});
    }
    return reply_briefing(request);
}

// clang-format off
#define RUNS_THE_MAP .access = ACCESS_MEMBER, .db = DB_WRITE, .reply = &briefing_spec, .elastic = true

static const Route rows[] = {
    {"PUT", CAMPAIGN_PATH "/sides/{side}", "putSide", "Say who commands a side, adding it if need be",
     "A player is on one side at most. An umpire who takes a side sees only that from then on.",
     RUNS_THE_MAP, .body = &seating_spec, .handle = put_side},
    {"DELETE", CAMPAIGN_PATH "/sides/{side}", "removeSide", "Remove a side, with all it has placed",
     "Until the campaign starts.",
     RUNS_THE_MAP, .handle = remove_side},
    {"PUT", CAMPAIGN_PATH "/umpire", "appointUmpire", "Appoint the umpire",
     "They see everything, unless they have a side, or have played and appoint themselves.",
     RUNS_THE_MAP, .body = &appointment_spec, .handle = appoint},
};
// clang-format on

const RouteGroup map_side_routes =
    ROUTE_GROUP("Sides", "For a map's umpire, or an organiser. Each change is logged.", rows);
