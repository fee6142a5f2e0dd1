#include "api/maps/briefing.h"
#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "api/routes/table.h"
#include "db/map_notices.h"
#include "db/map_sides.h"
#include "db/map_worlds.h"

enum { ORDERS_BODY_LIMIT = 4 * KIB * KIB };

static const Field orders_fields[] = {
    {SHOWN("turn", FIELD_INT)},
    {SHOWN("side", FIELD_TEXT)},
    {SHOWN("orders", FIELD_OBJECT), .spec = &map_order_spec, .list = true},
};
static const Spec orders_spec = {REPLY_SPEC("MapOrders", orders_fields)};

typedef struct {
    bool ready;
    bool whole_side;
} Readiness;

static const Field readiness_fields[] = {
    {BOOL_FIELD(Readiness, ready), .fallback = true},
    {BOOL_FIELD(Readiness, whole_side),
     .about =
         "Without waiting for its other players. The umpire always speaks for the whole side."},
};
static const Spec readiness_spec = {SPEC_OF(Readiness, "Readiness", readiness_fields)};

static Record orders_record(Arena *arena, int turn, const MapSide *side, MapOrders orders)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_number(&json, "turn", turn);
    jw_text(&json, "side", side->name);
    map_write_orders(&json, "orders", orders);
    jw_end_object(&json);
    return (Record){jw_finish(&json)};
}

static const Error *approach_side(Request *request, Station *station, const MapSide **side)
{
    const Error *error = station_take(request, station);
    return error ? error : named_side(request, station, side);
}

static const Error *approach_open_turn(Request *request, Station *station, const MapSide **side)
{
    const Error *error = approach_side(request, station, side);
    if (!error)
        error = forbids_named_turn(request, station);
    return error || request->route->db != DB_WRITE ? error : forbids_orders(station);
}

static Reply get_orders(Request *request)
{
    Station station;
    const MapSide *side;
    const Error *error = approach_side(request, &station, &side);
    int turn = error ? 0 : named_turn(request, &station);
    if (!turn)
        return refuse(error ? error : &not_found);
    return reply_with(orders_record(request->arena, turn, side,
                                    map_orders_load(request->db, station.map, turn, side->name)));
}

static MapDraft draft(const Request *request, const Station *station, const MapSide *side,
                      MapOrders saved)
{
    const Map *map = station->map;
    MapPicture picture = map_picture_load(request->db, map, side->name, (MapMoment){map->turn});
    return map_draft(request->arena, &map->layout, &picture, saved,
                     *(const MapOrders *)request->body,
                     station_barred(request->arena, station, side));
}

static Reply check_orders(Request *request)
{
    Station station;
    const MapSide *side;
    const Error *error = approach_open_turn(request, &station, &side);
    if (error)
        return refuse(error);
    MapOrders saved = map_orders_load(request->db, station.map, station.map->turn, side->name);
    TcsPlan plan = draft(request, &station, side, saved).plan;
    return reply_json(spec_encode(request->arena, &tcs_plan_spec, &plan));
}

/* It has the first refusal's code, and a fault for each. */
static const Error *refusal_of(Arena *arena, const MapDraft *drafted)
{
    const TcsPlan *plan = &drafted->plan;
    Error *error = NULL;
    for (size_t i = 0; i < plan->refusals_count; i++) {
        const TcsRefused *refused = &plan->refusals[i];
        if (!error)
            error = error_new(arena, ERROR_INVALID, refused->code, "%s", refused->detail);
        error_add_fault(arena, &error, text_format(arena, "/orders/%d", refused->order), "%s",
                        refused->detail);
    }
    if (drafted->all.orders_count > MAP_MOST_ORDERS)
        error_add_fault(arena, &error, "/orders", "A side's players can give %d orders in all.",
                        MAP_MOST_ORDERS);
    return error;
}

static const char *own_command(const Station *station, const MapSide *side)
{
    const MapCommand *command = map_command_of_player(side, station->player);
    return command ? command->id : NULL;
}

static Reply put_orders(Request *request)
{
    Db *db = request->db;
    Station station;
    const MapSide *side;
    const Error *error = approach_open_turn(request, &station, &side);
    if (error)
        return refuse(error);
    const Map *map = station.map;
    MapOrders saved = map_orders_load(db, map, map->turn, side->name);
    Record before = orders_record(request->arena, map->turn, side, saved);
    MapDraft drafted = draft(request, &station, side, saved);
    error = check_if_match_record(request, before);
    if (!error)
        error = refusal_of(request->arena, &drafted);
    if (error)
        return refuse(error);

    map_orders_store(db, map, side->name, drafted.all);
    Record after = orders_record(request->arena, map->turn, side, drafted.all);
    if (text_equal(before.json, after.json))
        return reply_with(after);
    map_set_ready(db, map, side->name, own_command(&station, side), false);
    if (station.seer)
        map_notice_add_once(
            db, map, (MapNotice){side->name, NOTICE_ORDERS, "The umpire entered orders for us."},
            station.player);
    return reply_with(after);
}

static Reply put_ready(Request *request)
{
    Db *db = request->db;
    const Readiness *readiness = request->body;
    Station station;
    const MapSide *side;
    const Error *error = approach_open_turn(request, &station, &side);
    if (error)
        return refuse(error);
    Map *map = station.map;
    map_set_ready(db, map, side->name, readiness->whole_side ? NULL : own_command(&station, side),
                  readiness->ready);
    map->roster = map_roster_load(db, map->campaign->id);
    map_resolve_if_ready(db, map);
    return reply_briefing(request);
}

#define ORDERS TURN_PATH "/orders/{side}"

// clang-format off
static const Route rows[] = {
    {"GET", ORDERS, "getOrders", "Read a side's orders for a turn",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &orders_spec, .elastic = true,
     .handle = get_orders},
    {"PUT", ORDERS, "putOrders", "Replace a side's orders",
     "Until the deadline. Orders to units that another player commands stay, whether they are sent "
     "back unchanged or left out. One illegal order refuses them all, with its rule's `code`. A "
     "change makes the caller not ready.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &map_orders_spec,
     .body_limit = ORDERS_BODY_LIMIT, .reply = &orders_spec, .elastic = true, .handle = put_orders},
    {"POST", ORDERS "/check", "checkOrders", "See what orders would do, without saving them",
     "It has only what the side knows. Another player's units are offered no orders.",
     .access = ACCESS_MEMBER, .db = DB_READ, .body = &map_orders_spec,
     .body_limit = ORDERS_BODY_LIMIT, .reply = &tcs_plan_spec, .elastic = true,
     .handle = check_orders},
    {"PUT", ORDERS "/ready", "putReady", "Say that you are ready, or no longer",
     "A side is ready when all its players with accounts are. Everyone can see that. The last side "
     "resolves the turn, if the layout's pace says so.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &readiness_spec,
     .reply = &briefing_spec, .elastic = true, .handle = put_ready},
};
// clang-format on

const RouteGroup map_order_routes =
    ROUTE_GROUP("Orders", "For that side's players, or an umpire who has no side.", rows);
