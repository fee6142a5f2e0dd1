#include "api/maps/briefing.h"
#include "api/maps/engagement_shapes.h"
#include "api/maps/upkeep.h"
#include "api/routes/table.h"
#include "core/map/view.h"
#include "db/map_worlds.h"

typedef struct {
    const char *due_on;
    const char *reason;
} Deadline;

static const Field deadline_fields[] = {
    {DATE_FIELD(Deadline, due_on),
     .about = "At the campaign's `deadline_time`. Later turns follow at the layout's pace. Null "
              "for no deadlines."},
    {PROSE_FIELD(Deadline, reason), .max = LONGEST_REASON},
};
static const Spec deadline_spec = {SPEC_OF(Deadline, "MapDeadline", deadline_fields)};

static const Spec nothing_spec = {.name = "Resolution", .size = 1};

static const Field turn_fields[] = {
    {SHOWN("turn", FIELD_INT)},
    {SHOWN("due_on", FIELD_DATE), .nullable = true},
    {SHOWN("deadline", FIELD_INSTANT), .nullable = true},
    {SHOWN("resolved_at", FIELD_INSTANT), .nullable = true},
    {SHOWN("resolved_by", FIELD_CHOICE), .choices = map_resolver_names, .nullable = true},
};
static const Spec turn_spec = {REPLY_SPEC("MapTurn", turn_fields)};

typedef struct {
    const char *side;
} PreviewQuery;

static const Field preview_query_fields[] = {
    {TEXT_FIELD(PreviewQuery, side), .max = TCS_LONGEST_LABEL,
     .about = "Whose view to give. By default, everything."},
};
static const Spec preview_query_spec = {
    SPEC_OF(PreviewQuery, "TurnPreviewQuery", preview_query_fields)};

static const Field news_fields[] = {
    {TEXT_FIELD(MapNotice, side), .nullable = true},
    {CHOICE_FIELD(MapNotice, kind, map_notice_names)},
    {TEXT_FIELD(MapNotice, says)},
    {PAIR_FIELD(MapNotice, at), .sometimes = true},
};
static const Spec news_spec = {SPEC_OF(MapNotice, "PreviewedNotice", news_fields), .reply = true};

typedef struct {
    MapView view;
    ShownEngagement *engagements;
    size_t engagements_count;
    size_t engagements_capacity;
    MapNotice *notices;
    size_t notices_count;
    bool ends;
} Preview;

static const Field preview_fields[] = {
    {OBJECT_FIELD(Preview, view, MapView, &map_view_spec)},
    {LIST_FIELD(Preview, engagements, ShownEngagement, &previewed_engagement_spec),
     .about = "All that would then wait."},
    {LIST_FIELD(Preview, notices, MapNotice, &news_spec), .about = "That each side would get."},
    {BOOL_FIELD(Preview, ends), .about = "It would end the campaign."},
};
static const Spec preview_spec = {SPEC_OF(Preview, "TurnPreview", preview_fields), .reply = true};

static Reply list_turns(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    return error ? refuse(error)
                 : reply_page(request, map_turn_page(request->db, station.map, &request->page));
}

static Reply get_turn(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    return error
               ? refuse(error)
               : reply_with(map_turn_get(request->db, station.map, named_turn(request, &station)));
}

/* A deadline in the past would shut the other sides out, and let an organiser resolve the turn. */
static Reply set_deadline(Request *request)
{
    const Deadline *deadline = request->body;
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids_running(&station);
    if (!error)
        error = forbids_named_turn(request, &station);
    if (error)
        return refuse(error);
    const Map *map = station.map;
    if (text_same(deadline->due_on, map->due_on))
        return reply_with(map_turn_get(request->db, map, map->turn));
    map_set_due(request->db, map, deadline->due_on);
    if (map_load(request->db, map->campaign->id)->overdue)
        return refuse(
            error_in_field(request->arena, "/due_on", "That deadline has passed already."));
    log_deed(request, map->campaign,
             (LogEntry){LOG_SET_DEADLINE, .round = map->turn, .detail = deadline->due_on,
                        .reason = deadline->reason});
    return reply_with(map_turn_get(request->db, map, map->turn));
}

static Reply resolve(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    /* An organiser's second click finds a turn that is not overdue. */
    if (!error && station.runs)
        error = forbids_named_turn(request, &station);
    if (!error)
        error = forbids_resolving(&station);
    if (!error)
        error = forbids_play(station.map);
    if (!error)
        error = map_resolve_turn(request->db, station.map, RESOLVED_BY_UMPIRE, station.player);
    return error ? refuse(error) : reply_briefing(request);
}

static Reply preview(Request *request)
{
    const char *side = ((const PreviewQuery *)request->query)->side;
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = station.seer ? forbids_named_turn(request, &station) : &seers_only;
    if (!error)
        error = forbids_play(station.map);
    if (error)
        return refuse(error);
    const Map *map = station.map;
    if (side && !map_side_named(&map->roster, side))
        return refuse(error_in_parameter(request->arena, "side", "The campaign has no such side."));
    MapWorld *world = map_world_load(request->db, map);
    map_catch_up(request->db, map, world);
    error = map_rehearse_turn(request->db, map, world);
    if (error)
        return refuse(error);

    MapSides sides = map_world_sides(world);
    Preview shown = {side ? map_view_of_side(request->arena, &map->layout, &sides, world->turn,
                                             map_picture_of(world, side))
                          : map_view_of_all(world),
                     .notices = world->notices, .notices_count = world->notices_count,
                     .ends = map_is_over(world)};
    for (size_t i = 0; i < world->engagements_count; i++)
        if (world->engagements[i].status == ENGAGEMENT_WAITING)
            ARENA_APPEND(request->arena, shown.engagements,
                         show_engagement(request->arena, map, &world->engagements[i]));
    return reply_json(spec_encode(request->arena, &preview_spec, &shown));
}

// clang-format off
static const Route rows[] = {
    {"GET", CAMPAIGN_PATH "/turns", "listTurns", "List a map's turns, oldest first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &turn_spec, .list_by = FIELD_INT,
     .elastic = true, .handle = list_turns},
    {"GET", TURN_PATH, "getTurn", "Read a turn's deadline, and how it was resolved",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &turn_spec, .elastic = true,
     .handle = get_turn},
    {"PUT", TURN_PATH, "setDeadline", "Set the open turn's deadline",
     "For the umpire or an organiser.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &deadline_spec, .reply = &turn_spec,
     .elastic = true, .handle = set_deadline},
    {"GET", TURN_PATH "/preview", "previewTurn", "See what resolving the open turn would do",
     "For an umpire who has no side.",
     .access = ACCESS_MEMBER, .db = DB_READ, .query = &preview_query_spec, .reply = &preview_spec,
     .elastic = true, .handle = preview},
    {"POST", TURN_PATH "/resolve", "resolveTurn", "Resolve the open turn, and publish it",
     "For the umpire, or after the deadline any organiser. Units with no orders keep their standing "
     "ones. It is 409 `turn_resolved` the second time.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &nothing_spec, .reply = &briefing_spec,
     .elastic = true, .handle = resolve},
};
// clang-format on

const RouteGroup map_turn_routes = ROUTE_GROUP(
    "Turns", "One is resolved by the umpire, by its deadline, or when every side is ready.", rows);
