#include "db/map_engagements.h"
#include "api/maps/engagement_shapes.h"
#include "api/maps/upkeep.h"
#include "api/routes/table.h"
#include "core/map/ruling.h"
#include "core/map/skirmish.h"
#include "db/map_worlds.h"

enum { MOST_CALLED_TO_FIGHT = 200, LONGEST_TABLE = 1000 };

static const Field filter_fields[] = {
    {BOOL_FIELD(MapEngagementFilter, waiting), .about = "Only those that are not settled."},
    {INT_FIELD(MapEngagementFilter, turn), .min = 1, .max = MAP_LAST_TURN + 1,
     .about = "Only those that waited at some time while it was open."},
    {ID_FIELD(MapEngagementFilter, battle), .about = "Only the one that this battle is for."},
};
static const Spec filter_spec = {SPEC_OF(MapEngagementFilter, "EngagementQuery", filter_fields)};

typedef struct {
    int table_length;
} SheetQuery;

static const Field sheet_query_fields[] = {
    {INT_FIELD(SheetQuery, table_length), .min = 48, .max = LONGEST_TABLE,
     .about = "In inches, for the deployment zones. 144 by default."},
};
static const Spec sheet_query_spec = {SPEC_OF(SheetQuery, "SheetQuery", sheet_query_fields)};

typedef struct {
    MapUnitName *units;
    size_t units_count;
    const char *reason;
} Fight;

static const Field fight_fields[] = {
    {LIST_FIELD(Fight, units, MapUnitName, &map_unit_name_spec), .required = true, .min_items = 2,
     .max_items = MOST_CALLED_TO_FIGHT, .about = "Of two or more sides."},
    {PROSE_FIELD(Fight, reason), .max = LONGEST_REASON},
};
static const Spec fight_spec = {SPEC_OF(Fight, "CalledFight", fight_fields)};

typedef struct {
    MapSkirmish *skirmishes;
    size_t skirmishes_count;
} Skirmishes;

static const Field skirmish_fields[] = {
    {OBJECT_FIELD(MapSkirmish, scout, MapUnitName, &map_unit_name_spec)},
    {OBJECT_FIELD(MapSkirmish, enemy, MapUnitName, &map_unit_name_spec)},
    {PAIR_FIELD(MapSkirmish, at)},
};
static const Spec skirmish_spec = {SPEC_OF(MapSkirmish, "Skirmish", skirmish_fields),
                                   .reply = true};

static const Field skirmishes_fields[] = {
    {LIST_FIELD(Skirmishes, skirmishes, MapSkirmish, &skirmish_spec)},
};
static const Spec skirmishes_spec = {SPEC_OF(Skirmishes, "Skirmishes", skirmishes_fields),
                                     .reply = true};

static Reply list_engagements(Request *request)
{
    MapEngagementFilter filter = *(const MapEngagementFilter *)request->query;
    Station station;
    const Error *error = station_take(request, &station);
    if (error)
        return refuse(error);
    MapEngagements found =
        station_filter(&station, &filter.side)
            ? map_engagements_find(request->db, station.map, filter, &request->page)
            : (MapEngagements){0};
    Records records = {ARENA_NEW(request->arena, Record, found.count), found.count};
    for (size_t i = 0; i < found.count; i++) {
        ShownEngagement shown = show_engagement(request->arena, station.map, &found.items[i]);
        records.items[i] =
            (Record){spec_encode(request->arena, &engagement_spec, &shown), shown.id};
    }
    return reply_page(request, records);
}

static Reply get_sheet(Request *request)
{
    int length = ((const SheetQuery *)request->query)->table_length;
    Encounter at;
    const Error *error = approach_engagement(request, &at);
    return error ? refuse(error)
                 : reply_with(engagement_sheet(request->db, &at.station, at.world, at.engagement,
                                               length ? length : USUAL_TABLE_LENGTH));
}

static const Error *approach_as_seer(Request *request, Station *station)
{
    const Error *error = station_take(request, station);
    return error || station->seer ? error : &seers_only;
}

static Reply get_skirmishes(Request *request)
{
    Station station;
    const Error *error = approach_as_seer(request, &station);
    if (error)
        return refuse(error);
    Skirmishes found = {0};
    found.skirmishes =
        map_skirmishes(map_world_load(request->db, station.map), &found.skirmishes_count);
    return reply_json(spec_encode(request->arena, &skirmishes_spec, &found));
}

static Reply call_fight(Request *request)
{
    const Fight *fight = request->body;
    Station station;
    const Error *error = approach_as_seer(request, &station);
    if (!error && (!station.map->started || station.map->campaign->closed))
        error = forbids_play(station.map);
    if (error)
        return refuse(error);
    MapWorld *world = map_world_load(request->db, station.map);
    error = map_call_fight(world, fight->units, fight->units_count);
    if (error)
        return refuse(error);
    map_keep(request->db, station.map, world, station.player, fight->reason);
    return reply_with(engagement_sheet(request->db, &station, world,
                                       &world->engagements[world->engagements_count - 1],
                                       USUAL_TABLE_LENGTH));
}

// clang-format off
static const Route rows[] = {
    {"GET", CAMPAIGN_PATH "/engagements", "listEngagements", "List your side's engagements",
     "Newest first.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &filter_spec, .reply = &engagement_spec,
     .list_by = FIELD_ID, .elastic = true, .handle = list_engagements},
    {"POST", CAMPAIGN_PATH "/engagements", "callFight", "Call a fight",
     "For an umpire who has no side.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &fight_spec, .reply = &engagement_sheet_spec,
     .creates = ENGAGEMENT_PATH, .elastic = true, .handle = call_fight},
    {"GET", ENGAGEMENT_PATH, "getEngagement", "Read an engagement's battle sheet",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &sheet_query_spec,
     .reply = &engagement_sheet_spec, .elastic = true, .handle = get_sheet},
    {"GET", CAMPAIGN_PATH "/skirmishes", "getSkirmishes",
     "List the scouts that stand in an enemy's control zone",
     "For an umpire who has no side, who may call a fight.",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &skirmishes_spec, .elastic = true,
     .handle = get_skirmishes},
};
// clang-format on

const RouteGroup map_engagement_routes = ROUTE_GROUP(
    "Engagements",
    "A map's fixtures, known only to the sides in them. A battle fights one by naming it.", rows);
