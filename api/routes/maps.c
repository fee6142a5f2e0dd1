#include "api/maps/briefing.h"
#include "api/maps/station.h"
#include "api/routes/battle_shapes.h"
#include "api/routes/table.h"
#include "core/map/layout_change.h"
#include "core/map/opening.h"
#include "core/map/ruling.h"
#include "db/map_images.h"
#include "db/map_sides.h"
#include "db/map_worlds.h"

enum { LAYOUT_BODY_LIMIT = 2 * KIB * KIB, STATE_BODY_LIMIT = 8 * KIB * KIB };

static const Error umpire_sets_up =
    ERROR_OF(ERROR_FORBIDDEN, "umpire_only", "Only the umpire can set up the map.");
static const Error under_way =
    ERROR_OF(ERROR_CONFLICT, "under_way",
             "A turn has been played, so the map can only be changed by a ruling.");
static const Error rules_fixed =
    ERROR_OF(ERROR_CONFLICT, "rules_fixed",
             "Once play has begun, only an umpire who has no side can change the grid, its options "
             "or the types of unit.");
static const Error units_in_the_way = ERROR_OF(
    ERROR_CONFLICT, "units_do_not_fit", "Something that has been placed would not fit this map.");
static const Error starts_too_late =
    ERROR_OF(ERROR_CONFLICT, "deadline_passed",
             "Turn 1's deadline has passed. Set another, and then start.");
static const Error too_few_sides =
    ERROR_OF(ERROR_CONFLICT, "too_few_sides", "A campaign needs at least two sides.");

static Reply reply_layout(const Request *request, const Map *map)
{
    return reply_with((Record){spec_encode(request->arena, &map_layout_spec, &map->layout),
                               .version = map->version});
}

static Reply get_layout(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    return error ? refuse(error) : reply_layout(request, station.map);
}

static const Error *check_layout(const Request *request, const Map *map, MapLayout *layout)
{
    Arena *arena = request->arena;
    Error *error = NULL;
    map_layout_complete(arena, layout, &error);
    for (size_t i = 0; i < layout->places_count; i++)
        if (layout->places[i].holder && !map_side_named(&map->roster, layout->places[i].holder))
            error_add_fault(arena, &error, text_format(arena, "/places/%zu/holder", i),
                            "The campaign has no such side.");
    for (size_t i = 0; i < layout->set_up_count; i++)
        if (!map_side_named(&map->roster, layout->set_up[i].side))
            error_add_fault(arena, &error, text_format(arena, "/set_up/%zu/side", i),
                            "The campaign has no such side.");
    for (size_t i = 0; i < layout->sheets_count; i++)
        if (layout->sheets[i].picture_given &&
            !map_image_get(request->db, map->campaign->id, layout->sheets[i].picture.image).json)
            error_add_fault(arena, &error, text_format(arena, "/sheets/%zu/picture/image", i),
                            "The campaign has no such image. Upload it again.");
    return error;
}

/* It names only a unit that the caller can see. */
static const Error *check_fit(const Station *station, MapWorld *world)
{
    const Error *flaw = map_check_world(world);
    if (!flaw || station->seer)
        return flaw;
    const MapPicture *own = station->side ? map_picture_of(world, station->side->name) : NULL;
    flaw = own ? map_check_world(&(MapWorld){world->arena, world->layout, .pictures = {*own},
                                             .pictures_count = 1})
               : NULL;
    return flaw ? error_new(world->arena, ERROR_CONFLICT, units_in_the_way.code,
                            "Change or remove what your side has placed first. %s", flaw->detail)
                : &units_in_the_way;
}

static Reply put_layout(Request *request)
{
    MapLayout layout = *(const MapLayout *)request->body;
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids_drawing(&station);
    if (!error)
        error = check_layout(request, station.map, &layout);
    if (error)
        return refuse(error);
    Map *map = station.map;
    bool blind_change = !station.seer && map_rules_differ(request->arena, &map->layout, &layout);
    if (blind_change && map->started)
        return refuse(&rules_fixed);

    const char *logged =
        map->started ? map_change_words(request->arena, &map->layout, &layout) : NULL;
    map->layout = layout;
    MapWorld *world = map_world_load(request->db, map);
    /* A refusal for another side's units would tell what it has placed. */
    if (blind_change)
        map_shed_misfits(world, station.side ? station.side->name : NULL);
    error = check_fit(&station, world);
    if (error)
        return refuse(error);
    map_store_layout(request->db, map);
    if (logged)
        log_deed(request, map->campaign, (LogEntry){LOG_CHANGE_MAP, .detail = logged});
    map_world_store(request->db, map, world, NULL, NULL);
    return reply_layout(request, map_load(request->db, map->campaign->id));
}

static Reply get_state(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    if (error || !station.sees_all)
        return refuse(error ? error : &seers_only);
    const Map *map = station.map;
    TcsState state = map_state(map_world_at(request->db, map, (MapMoment){map->turn}));
    state.impassable = map->layout.impassable;
    state.impassable_count = map->layout.impassable_count;
    return reply_with(
        (Record){spec_encode(request->arena, &tcs_state_spec, &state), .version = map->version});
}

static const Error *add_sides(const Request *request, Map *map, const TcsState *state)
{
    MapSides sides = map_roster_sides(&map->roster);
    size_t known = sides.count;
    if (!map_sides_of(state, &sides))
        return error_at(request->arena, ERROR_INVALID, "invalid_state", "/units",
                        "A campaign has at most eight sides, with those that it has already.");
    for (size_t i = known; i < sides.count; i++)
        map_side_put(request->db, map, sides.names[i],
                     map_free_colour(request->arena, &map->roster, sides.names[i]));
    return NULL;
}

static Reply put_state(Request *request)
{
    const TcsState *state = request->body;
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = station.umpire ? forbids_running(&station) : &umpire_sets_up;
    if (!error && station.map->turn > 1)
        error = &under_way;
    if (!error)
        error = station.map->overdue ? &starts_too_late : add_sides(request, station.map, state);
    if (error)
        return refuse(error);

    Map *map = station.map;
    map->layout.grid = state->grid;
    map->layout.options = state->options;
    map->layout.impassable = state->impassable;
    map->layout.impassable_count = state->impassable_count;
    map_wipe(request->db, map);
    MapWorld *world = map_world_load(request->db, map);
    error = map_set_up(world, state);
    if (error)
        return refuse(error);
    map_store_layout(request->db, map);
    map_world_publish(request->db, map, world);
    map_start(request->db, map);
    log_deed(request, map->campaign, (LogEntry){LOG_SET_UP_MAP});
    return reply_briefing(request);
}

static Reply start(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids_running(&station);
    if (error || station.map->started)
        return error ? refuse(error) : reply_briefing(request);
    Map *map = station.map;
    if (map->roster.count < 2 || map->overdue)
        return refuse(map->overdue ? &starts_too_late : &too_few_sides);
    map_start(request->db, map);
    log_deed(request, map->campaign,
             (LogEntry){LOG_START_MAP, .reason = ((const Ruling *)request->body)->reason});
    return reply_briefing(request);
}

typedef struct {
    TcsPeriod period;
    TcsType *types;
    size_t types_count;
} PeriodTypes;

static const Field period_fields[] = {
    {CHOICE_FIELD(PeriodTypes, period, tcs_period_names)},
    {LIST_FIELD(PeriodTypes, types, TcsType, &tcs_type_spec)},
};
static const Spec period_spec = {SPEC_OF(PeriodTypes, "Period", period_fields), .reply = true};

static const Field periods_fields[] = {
    {SHOWN("periods", FIELD_OBJECT), .spec = &period_spec, .list = true},
};
static const Spec periods_spec = {REPLY_SPEC("Periods", periods_fields)};

static Reply get_periods(Request *request)
{
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_array(&json, "periods");
    for (TcsPeriod period = 0; tcs_period_names[period]; period++) {
        MapLayout usual = {.period = period};
        map_layout_fill_in(request->arena, &usual);
        jw_raw(&json, NULL,
               spec_encode(request->arena, &period_spec,
                           &(PeriodTypes){period, usual.types, usual.types_count}));
    }
    jw_end_array(&json);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

// clang-format off
static const Route rows[] = {
    {"GET", CAMPAIGN_PATH "/briefing", "getBriefing", "See where a map campaign has got to",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &briefing_spec, .elastic = true,
     .handle = reply_briefing},
    {"GET", CAMPAIGN_PATH "/layout", "getLayout", "Read a map's ground, types and terms",
     "It has no secrets. Its places have the holders that they started with.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &map_layout_spec, .elastic = true,
     .handle = get_layout},
    {"PUT", CAMPAIGN_PATH "/layout", "putLayout", "Replace a map's ground, types and terms",
     "For the umpire or an organiser. Once play has begun, it is logged, and if the umpire has no side "
     "it is for them alone. Before that, a change by someone under "
     "the fog takes off any other side's units that no longer fit, and tells that side.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &map_layout_spec,
     .body_limit = LAYOUT_BODY_LIMIT, .reply = &map_layout_spec, .elastic = true,
     .handle = put_layout},
    {"GET", CAMPAIGN_PATH "/map", "getMap", "Read a whole map as a TCS state",
     "For an umpire who has no side, or anyone once the campaign is over.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &tcs_state_spec, .elastic = true,
     .handle = get_state},
    {"PUT", CAMPAIGN_PATH "/map", "putMap", "Set up a map from a TCS state, and open turn 1",
     "For the umpire, until turn 1 is resolved. It adds the sides that it names, and replaces every "
     "unit and order. The layout keeps its sheets, terrain, places and types.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &tcs_state_spec,
     .body_limit = STATE_BODY_LIMIT, .reply = &briefing_spec, .elastic = true, .handle = put_state},
    {"POST", CAMPAIGN_PATH "/start", "startMap", "Open turn 1, with the units as they are placed",
     "For the umpire or an organiser.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &ruling_spec, .reply = &briefing_spec,
     .elastic = true, .handle = start},
    {"GET", API "/periods", "getPeriods", "Read each period's usual types of unit",
     .access = ACCESS_ANYONE, .db = DB_NONE, .reply = &periods_spec, .handle = get_periods},
};
// clang-format on

const RouteGroup map_routes =
    ROUTE_GROUP("Maps", "Setting up a campaign whose `kind` is `map`. A league gives 409.", rows);
