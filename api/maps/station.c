#include "api/maps/station.h"

#include "core/map/places.h"
#include "db/map_sides.h"

#include <limits.h>
#include <string.h>

const Error not_a_map = ERROR_OF(ERROR_CONFLICT, "not_a_map", "This is a league, and has no map.");
const Error not_your_side =
    ERROR_OF(ERROR_FORBIDDEN, "not_your_side", "Only that side's players can do this.");
const Error seers_only =
    ERROR_OF(ERROR_FORBIDDEN, "under_fog", "Only an umpire who has no side can do this.");

static const Error runners_only =
    ERROR_OF(ERROR_FORBIDDEN, "umpire_only", "Only the umpire or an organiser can do this.");
static const Error umpire_resolves =
    ERROR_OF(ERROR_FORBIDDEN, "umpire_only",
             "The umpire publishes a turn. Once its deadline has passed, any organiser can.");
static const Error turn_resolved =
    ERROR_OF(ERROR_CONFLICT, "turn_resolved", "That turn has been resolved already.");
static const Error turn_not_open =
    ERROR_OF(ERROR_CONFLICT, "turn_not_open", "That turn has not begun.");
static const Error not_started =
    ERROR_OF(ERROR_CONFLICT, "not_started", "The campaign is still being set up.");
static const Error no_more_turns = ERROR_OF(
    ERROR_CONFLICT, "last_turn_played", "The last turn has been played. Only its battles remain.");
static const Error too_late =
    ERROR_OF(ERROR_CONFLICT, "deadline_passed",
             "This turn's deadline has passed, so its orders are closed.");
static const Error turncoat =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
             "You have seen another side's secrets, so someone else must put you on this one.");

Station station_at(const Request *request, Map *map)
{
    const Actor *actor = &request->subject.actor;
    bool umpire = text_equal(actor->player, map->umpire);
    bool seer = umpire && map->umpire_sees;
    return (Station){
        .map = map,
        .player = actor->player,
        .side = map_side_of_player(&map->roster, actor->player),
        .umpire = umpire,
        .runs = umpire || actor->organiser,
        .seer = seer,
        .sees_all = seer || map->campaign->closed,
    };
}

const Error *station_take(Request *request, Station *station)
{
    Map *map = request->route->db == DB_WRITE ? map_hold(request->db, request->subject.id)
                                              : map_load(request->db, request->subject.id);
    if (!map)
        return &not_a_map;
    *station = station_at(request, map);
    return NULL;
}

const Error *forbids_named_turn(const Request *request, const Station *station)
{
    int turn = number_in_path(request, "turn", INT_MAX);
    if (!turn)
        return &not_found;
    return turn < station->map->turn   ? &turn_resolved
           : turn > station->map->turn ? &turn_not_open
                                       : NULL;
}

int named_turn(const Request *request, const Station *station)
{
    return number_in_path(request, "turn", station->map->turn);
}

bool station_acts_for(const Station *station, const char *side)
{
    return station->seer || (station->side && text_equal(station->side->name, side));
}

bool station_sees(const Station *station, const char *side)
{
    return station->sees_all || station_acts_for(station, side);
}

const Error *named_side(const Request *request, const Station *station, const MapSide **side)
{
    *side = map_side_named(&station->map->roster, pairs_find(request->parameters, "side"));
    if (!*side)
        return &not_found;
    bool may = request->route->db == DB_WRITE ? station_acts_for(station, (*side)->name)
                                              : station_sees(station, (*side)->name);
    return may ? NULL : &not_your_side;
}

bool station_filter(const Station *station, const char **side)
{
    *side = station->side && !station->sees_all ? station->side->name : NULL;
    return station->sees_all || station->side;
}

MapBarred station_barred(Arena *arena, const Station *station, const MapSide *side)
{
    return station->seer ? (MapBarred){0} : map_barred_to(arena, side, station->player);
}

const Error *forbids_running(const Station *station)
{
    if (!station->runs)
        return &runners_only;
    return station->map->campaign->closed ? &campaign_over : NULL;
}

const Error *forbids_drawing(const Station *station)
{
    const Error *error = forbids_running(station);
    return error || !station->map->started ? error : forbids_ruling(station);
}

const Error *forbids_play(const Map *map)
{
    if (map->campaign->closed)
        return &campaign_over;
    if (!map->started)
        return &not_started;
    return map_has_turn(&map->layout, map->turn) ? NULL : &no_more_turns;
}

const Error *forbids_orders(const Station *station)
{
    const Error *error = forbids_play(station->map);
    return !error && station->map->overdue && !station->seer ? &too_late : error;
}

const Error *forbids_resolving(const Station *station)
{
    return station->umpire || (station->runs && station->map->overdue) ? NULL : &umpire_resolves;
}

const Error *forbids_ruling(const Station *station)
{
    if (station->map->umpire_sees)
        return station->seer ? NULL : &seers_only;
    return station->runs ? NULL : &runners_only;
}

const Error *forbids_moved_deadlines(const Request *request, int before, const char *pointer)
{
    if (!before || maps_with_time_left(request->db, request->subject.club) >= before)
        return NULL;
    return error_at(request->arena, ERROR_CONFLICT, "deadline_passed", pointer,
                    "A map campaign's deadline would then have passed. Move that first.");
}

const Error *forbids_changing_sides(const Request *request, const Map *map, const char *player,
                                    const char *side)
{
    return map->started && text_equal(player, request->subject.actor.player) &&
                   map_has_served_elsewhere(request->db, map, player, side)
               ? &turncoat
               : NULL;
}
