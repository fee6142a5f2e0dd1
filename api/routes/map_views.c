#include "api/maps/notice_shapes.h"
#include "api/maps/station.h"
#include "api/routes/table.h"
#include "core/map/intelligence.h"
#include "core/map/view.h"
#include "db/map_notices.h"
#include "db/map_worlds.h"

typedef struct {
    const char *side;
    bool everything;
    int turn;
    bool published;
} ViewQuery;

#define SIDE_FIELD                                                                                 \
    TEXT_FIELD(ViewQuery, side),                                                                   \
        .max = TCS_LONGEST_LABEL,                                                                  \
        .about = "By default the caller's. Another is for those who see everything."
#define TURN_FIELD INT_FIELD(ViewQuery, turn), .min = 1, .max = MAP_LAST_TURN + 1

static const Field view_query_fields[] = {
    {SIDE_FIELD},
    {BOOL_FIELD(ViewQuery, everything),
     .about = "The default for those who see it and have no side."},
    {TURN_FIELD, .about = "By default, the open one."},
    {BOOL_FIELD(ViewQuery, published),
     .about = "As the turn opened, before its battles and rulings. That never changes."},
};
static const Spec view_query_spec = {SPEC_OF(ViewQuery, "MapViewQuery", view_query_fields)};

static const Field side_query_fields[] = {
    {SIDE_FIELD},
    {TURN_FIELD, .about = "By default, the open one."},
};
static const Spec side_query_spec = {SPEC_OF(ViewQuery, "MapSideQuery", side_query_fields)};

static const Field notice_query_fields[] = {
    {TEXT_FIELD(ViewQuery, side), .max = TCS_LONGEST_LABEL,
     .about = "By default, all that the caller may see."},
    {TURN_FIELD, .about = "By default, every turn."},
};
static const Spec notice_query_spec = {SPEC_OF(ViewQuery, "MapNoticeQuery", notice_query_fields)};

typedef struct {
    const char *side;
    int number;
    MapEchelon echelon;
    const char *role;
    MapLastSeen sighting;
    bool sighting_given;
    bool destroyed;
} Enemy;

typedef struct {
    Enemy *enemies;
    size_t enemies_count;
} Intelligence;

static const char *const echelon_names[] = {"brigade", "battalion", "company", NULL};
static const Field enemy_fields[] = {
    {TEXT_FIELD(Enemy, side)},
    {INT_FIELD(Enemy, number)},
    {CHOICE_FIELD(Enemy, echelon, echelon_names),
     .about = "It belongs to the nearest one above it of a higher echelon."},
    {TEXT_FIELD(Enemy, role), .nullable = true, .about = "That its number gives it by convention."},
    {OBJECT_FIELD(Enemy, sighting, MapLastSeen, &map_last_seen_spec), GIVEN(Enemy, sighting),
     .nullable = true, .about = "Null if it is only implied."},
    {BOOL_FIELD(Enemy, destroyed), .about = "In a battle that this side fought."},
};
static const Spec enemy_spec = {SPEC_OF(Enemy, "EnemyFormation", enemy_fields), .reply = true};

static const Field intelligence_fields[] = {
    {LIST_FIELD(Intelligence, enemies, Enemy, &enemy_spec),
     .about = "Each side's, from the top down."},
};
static const Spec intelligence_spec = {SPEC_OF(Intelligence, "Intelligence", intelligence_fields),
                                       .reply = true};

static const Error *approach(Request *request, Station *station)
{
    const ViewQuery *query = request->query;
    const Error *error = station_take(request, station);
    if (error)
        return error;
    if (query->turn > station->map->turn)
        return error_in_parameter(request->arena, "turn", "That turn has not begun.");
    if (query->side && (query->everything || !map_side_named(&station->map->roster, query->side)))
        return error_in_parameter(request->arena, "side",
                                  query->everything ? "Ask for one side, or for everything."
                                                    : "The campaign has no such side.");
    if (query->side && !station_sees(station, query->side))
        return &not_your_side;
    return query->everything && !station->sees_all ? &seers_only : NULL;
}

static MapMoment moment_asked(const Request *request, const Station *station)
{
    const ViewQuery *query = request->query;
    return (MapMoment){query->turn ? query->turn : station->map->turn, query->published};
}

/* An empty one, of no side, for a caller who has none. */
static MapPicture picture_asked(const Request *request, const Station *station)
{
    const char *side = ((const ViewQuery *)request->query)->side;
    side = side ? side : station->side ? station->side->name : NULL;
    return side ? map_picture_load(request->db, station->map, side, moment_asked(request, station))
                : (MapPicture){0};
}

static Reply get_view(Request *request)
{
    const ViewQuery *query = request->query;
    Station station;
    const Error *error = approach(request, &station);
    if (error)
        return refuse(error);
    const Map *map = station.map;
    MapMoment moment = moment_asked(request, &station);
    MapView view;
    if (query->everything || (station.sees_all && !station.side && !query->side)) {
        view = map_view_of_all(map_world_at(request->db, map, moment));
    } else {
        MapSides sides = map_roster_sides(&map->roster);
        MapPicture picture = picture_asked(request, &station);
        view = map_view_of_side(request->arena, &map->layout, &sides, moment.turn, &picture);
    }
    return reply_json(spec_encode(request->arena, &map_view_spec, &view));
}

static Reply get_intelligence(Request *request)
{
    Station station;
    const Error *error = approach(request, &station);
    if (error)
        return refuse(error);
    MapPicture picture = picture_asked(request, &station);
    Intelligence known = {0};
    const MapEnemy *tree = map_order_of_battle(request->arena, &picture, &known.enemies_count);
    known.enemies = ARENA_NEW(request->arena, Enemy, known.enemies_count);
    for (size_t i = 0; i < known.enemies_count; i++) {
        Enemy *enemy = &known.enemies[i];
        *enemy = (Enemy){tree[i].side,
                         tree[i].number,
                         tree[i].echelon,
                         tree[i].role,
                         .sighting_given = tree[i].sighting,
                         .destroyed = tree[i].sighting && tree[i].sighting->destroyed};
        if (tree[i].sighting)
            enemy->sighting = map_last_seen(tree[i].sighting, moment_asked(request, &station).turn);
    }
    return reply_json(spec_encode(request->arena, &intelligence_spec, &known));
}

static Reply list_notices(Request *request)
{
    const ViewQuery *query = request->query;
    Station station;
    const Error *error = approach(request, &station);
    if (error)
        return refuse(error);
    const char *side;
    if (!station_filter(&station, &side))
        return reply_page(request, (Records){0});
    return reply_page(request,
                      map_notice_page(request->db, station.map, query->side ? query->side : side,
                                      query->turn, &request->page));
}

static Reply get_notice(Request *request)
{
    Station station;
    const char *side;
    const Error *error = station_take(request, &station);
    if (error || !station_filter(&station, &side))
        return refuse(error ? error : &not_found);
    return reply_with(
        map_notice_get(request->db, station.map, side, id_in_path(request, "notice")));
}

// clang-format off
#define LOOKS .access = ACCESS_SPECTATOR, .db = DB_READ, .elastic = true

static const Route rows[] = {
    {"GET", CAMPAIGN_PATH "/view", "getView", "Read your side's units and reports",
     "Someone with no side gets the places as they started, and nothing else.",
     LOOKS, .query = &view_query_spec, .reply = &map_view_spec, .handle = get_view},
    {"GET", CAMPAIGN_PATH "/intelligence", "getIntelligence",
     "Read the enemy's order of battle, as far as the numbers met imply it",
     LOOKS, .query = &side_query_spec, .reply = &intelligence_spec, .handle = get_intelligence},
    {"GET", CAMPAIGN_PATH "/notices", "listNotices", "Read your side's diary, newest first",
     "Contacts, battles, retreats, places, losses, calls for guns, lapsed orders and rulings.",
     LOOKS, .query = &notice_query_spec, .reply = &map_notice_spec, .list_by = FIELD_ID,
     .handle = list_notices},
    {"GET", CAMPAIGN_PATH "/notices/{notice}", "getNotice", "Read a line of the diary",
     LOOKS, .reply = &map_notice_spec, .handle = get_notice},
};
// clang-format on

const RouteGroup map_view_routes = ROUTE_GROUP(
    "Views", "Each side sees its own. Closing the campaign lifts the fog for everyone.", rows);
