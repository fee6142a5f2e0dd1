#include "db/clubs.h"
#include "api/maps/station.h"
#include "api/routes/table.h"
#include "db/players.h"

static const Field input_fields[] = {
    {TEXT_FIELD(Club, name), .required = true, .max = 200},
    {CHOICE_FIELD(Club, visibility, visibility_names),
     .about = "Anyone can read a public club. It is `private` by default."},
    {TEXT_FIELD(Club, time_zone), .max = 64,
     .about = "Such as Europe/London. It decides the club's today. UTC at first."},
    {INT_FIELD(Club, confirm_after_days), GIVEN(Club, confirm_after_days), .min = 0, .max = 90,
     .about = "How long a report waits before silence confirms it; 0 for never. It is 7 at first, "
              "and stays as it is if left out."},
};
static const Spec input_spec = {SPEC_OF(Club, "ClubInput", input_fields)};

typedef struct {
    bool mine;
} ClubQuery;

static const Field query_fields[] = {
    {BOOL_FIELD(ClubQuery, mine), .about = "Only the clubs that you are in."},
};
static const Spec query_spec = {SPEC_OF(ClubQuery, "ClubQuery", query_fields)};

static const Field club_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("visibility", FIELD_CHOICE), .choices = visibility_names},
    {SHOWN("time_zone", FIELD_TEXT)},
    {SHOWN("confirm_after_days", FIELD_INT), .about = "0 if silence never confirms a report."},
    {SHOWN("demo", FIELD_BOOL), .about = "It is the sample club."},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("role", FIELD_CHOICE), .choices = role_names, .nullable = true, .about = "Yours."},
    {SHOWN("player", FIELD_ID), .nullable = true, .about = "You, in this club."},
};
static const Spec club_spec = {REPLY_SPEC("Club", club_fields)};

static const Error *check_time_zone(Request *request, const Club *club)
{
    Error *error = NULL;
    if (club->time_zone && !time_zone_exists(request->db, club->time_zone))
        error_add_fault(request->arena, &error, "/time_zone",
                        "No time zone has this name. They look like Europe/London.");
    return error;
}

static Reply create_club(Request *request)
{
    const Caller *caller = &request->caller;
    const Error *error = check_time_zone(request, request->body);
    if (error)
        return refuse(error);
    const char *id = club_add(request->db, request->body);
    player_add(request->db, id, caller->viewer.account, caller->username, ROLE_ORGANISER);
    return reply_with(club_get(request->db, id, caller->viewer));
}

static Reply list_clubs(Request *request)
{
    const ClubQuery *query = request->query;
    return reply_page(request,
                      club_page(request->db, request->caller.viewer, query->mine, &request->page));
}

static Reply get_club(Request *request)
{
    return reply_with(club_get(request->db, request->subject.id, request->caller.viewer));
}

static Reply update_club(Request *request)
{
    const Error *error = check_time_zone(request, request->body);
    if (error)
        return refuse(error);
    int deadlines = maps_with_time_left(request->db, request->subject.id);
    const Club *club = request->body;
    if (club_update(request->db, request->subject.id, club) && deadlines)
        log_deed(request, NULL, (LogEntry){LOG_CHANGE_TIME_ZONE, .detail = club->time_zone});
    error = forbids_moved_deadlines(request, deadlines, "/time_zone");
    return error ? refuse(error) : get_club(request);
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs", "createClub", "Start a club, as its organiser",
     .access = ACCESS_ACCOUNT, .db = DB_WRITE, .body = &input_spec, .reply = &club_spec,
     .creates = API "/clubs/{club}", .handle = create_club},
    {"GET", API "/clubs", "listClubs", "List the clubs that you can see",
     .access = ACCESS_ANYONE, .db = DB_READ, .query = &query_spec, .reply = &club_spec,
     .list_by = FIELD_TEXT, .handle = list_clubs},
    {"GET", API "/clubs/{club}", "getClub", "Read a club",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &club_spec, .handle = get_club},
    {"PUT", API "/clubs/{club}", "updateClub", "Change a club's settings",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .reply = &club_spec,
     .when_full = true, .handle = update_club},
};
// clang-format on

const RouteGroup club_routes =
    ROUTE_GROUP("Clubs", "A club holds players, leagues and battles.", rows);
