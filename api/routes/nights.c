#include "db/nights.h"
#include "api/campaigns/guards.h"
#include "api/routes/table.h"
#include "db/players.h"

typedef struct {
    const char *first;
    const char *second;
} SeatingForm;

static const Field seating_fields[] = {
    {ID_FIELD(SeatingForm, first), .required = true},
    {ID_FIELD(SeatingForm, second), .required = true},
};
static const Spec seating_spec = {SPEC_OF(SeatingForm, "SeatingInput", seating_fields)};

static const Field attendee_fields[] = {
    {SHOWN("player", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
};
static const Spec attendee_spec = {REPLY_SPEC("Attendee", attendee_fields)};

static const Field table_fields[] = {
    {SHOWN("number", FIELD_INT)},
    {SHOWN("first", FIELD_OBJECT), .spec = &attendee_spec},
    {SHOWN("second", FIELD_OBJECT), .spec = &attendee_spec},
    {SHOWN("fixed", FIELD_BOOL), .about = "If not, it may change as people come and go."},
    {SHOWN("fixture", FIELD_ID), .nullable = true, .about = "Null for a friendly."},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    {SHOWN("campaign_name", FIELD_TEXT), .nullable = true},
    {SHOWN("battle", FIELD_ID), .nullable = true, .about = "Once it has been reported."},
};
static const Spec table_spec = {REPLY_SPEC("NightTable", table_fields)};

static const Field night_fields[] = {
    {SHOWN("day", FIELD_DATE), .about = "It changes at 06:00 in the club's time zone."},
    {SHOWN("present", FIELD_OBJECT), .spec = &attendee_spec, .list = true,
     .about = "In order of arrival. With an odd number, one has no table."},
    {SHOWN("tables", FIELD_OBJECT), .spec = &table_spec, .list = true},
};
static const Spec night_spec = {REPLY_SPEC("Night", night_fields)};

static const Error has_left =
    ERROR_OF(ERROR_CONFLICT, "player_left", "This player has left the club.");

static void write_attendee(JsonWriter *json, const char *key, const Attendee *attendee)
{
    jw_object(json, key);
    jw_text(json, "player", attendee->player);
    jw_text(json, "name", attendee->name);
    jw_end_object(json);
}

static void write_table(JsonWriter *json, const Night *night, const NightTable *table)
{
    NightFixture fixture = table->fixture ? *table->fixture : (NightFixture){0};
    jw_object(json, NULL);
    jw_number(json, "number", table->number);
    write_attendee(json, "first", &night->present[table->players.first]);
    write_attendee(json, "second", &night->present[table->players.second]);
    jw_bool(json, "fixed", table->fixed);
    jw_text(json, "fixture", fixture.id);
    jw_text(json, "campaign", fixture.campaign);
    jw_text(json, "campaign_name", fixture.campaign_name);
    jw_text(json, "battle", table->battle);
    jw_end_object(json);
}

static Reply get_night(Request *request)
{
    Night night = night_load(request->db, request->subject.id);
    NightTables tables = night_tables(request->arena, &night);
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_text(&json, "day", night.day);
    jw_array(&json, "present");
    for (size_t i = 0; i < night.present_count; i++)
        write_attendee(&json, NULL, &night.present[i]);
    jw_end_array(&json);
    jw_array(&json, "tables");
    for (size_t i = 0; i < tables.count; i++)
        write_table(&json, &night, &tables.items[i]);
    jw_end_array(&json);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

/* Changes to a night come one at a time. */
static Night begin_change(Request *request)
{
    subject_lock(request->db, request->subject.id);
    return night_load(request->db, request->subject.id);
}

static Reply arrive(Request *request)
{
    const char *player = named_player(request);
    const Error *error = player ? forbids_acting_for(request, player) : &not_found;
    if (error)
        return refuse(error);
    Night night = begin_change(request);
    if (!player_load(request->db, player).active)
        return refuse(&has_left);
    if (night.present_count >= MOST_PRESENT && night_place_of(&night, player) < 0)
        return refuse(error_new(request->arena, ERROR_CONFLICT, "night_full",
                                "A night has room for %d players.", MOST_PRESENT));
    night_arrive(request->db, request->subject.id, player);
    return get_night(request);
}

static Reply leave(Request *request)
{
    const char *player = named_player(request);
    const Error *error = player ? forbids_acting_for(request, player) : &not_found;
    if (error)
        return refuse(error);
    subject_lock(request->db, request->subject.id);
    night_leave(request->db, request->subject.id, player);
    return get_night(request);
}

static Reply fix_tables(Request *request)
{
    Night night = begin_change(request);
    night_fix_tables(request->db, request->subject.id, &night,
                     night_tables(request->arena, &night));
    return get_night(request);
}

static Reply free_tables(Request *request)
{
    night_fix_tables(request->db, request->subject.id, &(Night){0}, (NightTables){0});
    return get_night(request);
}

static Reply seat_players(Request *request)
{
    Arena *arena = request->arena;
    const SeatingForm *form = request->body;
    int number = number_in_path(request, "table", MOST_TABLES);
    if (!number)
        return refuse(error_new(arena, ERROR_NOT_FOUND, "not_found",
                                "Tables are numbered from 1 to %d.", MOST_TABLES));
    Night night = begin_change(request);
    IntPair players = {night_place_of(&night, form->first), night_place_of(&night, form->second)};
    Error *error = NULL;
    if (players.first < 0)
        error_add_fault(arena, &error, "/first", "This player is not here tonight.");
    if (players.second < 0)
        error_add_fault(arena, &error, "/second", "This player is not here tonight.");
    else if (players.first == players.second)
        error_add_fault(arena, &error, "/second", "A table needs two different players.");
    if (error)
        return refuse(error);
    night_fix_tables(request->db, request->subject.id, &night,
                     night_reseat(arena, night_tables(arena, &night), number, players));
    return get_night(request);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/clubs/{club}/tonight", "getNight", "See who has come, and who plays whom",
     .access = ACCESS_MEMBER, .db = DB_READ, .elastic = true, .reply = &night_spec,
     .handle = get_night},
    {"PUT", API "/clubs/{club}/tonight/players/{player}", "arriveTonight", "Tick a player in",
     "Members tick themselves. An organiser can tick anyone.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .elastic = true,
     .reply = &night_spec, .handle = arrive},
    {"DELETE", API "/clubs/{club}/tonight/players/{player}", "leaveTonight", "Tick a player out",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .elastic = true,
     .reply = &night_spec, .handle = leave},
    {"POST", API "/clubs/{club}/tonight/tables", "fixTables", "Fix the tables as they stand",
     "Later arrivals are then paired among themselves.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .elastic = true, .reply = &night_spec,
     .handle = fix_tables},
    {"DELETE", API "/clubs/{club}/tonight/tables", "freeTables", "Pair everyone afresh",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .elastic = true, .reply = &night_spec,
     .handle = free_tables},
    {"PUT", API "/clubs/{club}/tonight/tables/{table}", "seatPlayers", "Seat two players",
     "Whoever loses a table or an opponent by it is paired afresh. The other tables are fixed.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .elastic = true, .body = &seating_spec,
     .reply = &night_spec, .handle = seat_players},
};
// clang-format on

const RouteGroup night_routes = ROUTE_GROUP(
    "Tonight", "Those who have come are paired for their fixtures first, then for friendlies.",
    rows);
