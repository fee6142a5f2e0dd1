#include "api/http/request.h"
#include "api/routes/table.h"
#include "db/log_pages.h"

typedef struct {
    const char *campaign;
} LogQuery;

static const Field query_fields[] = {
    {ID_FIELD(LogQuery, campaign), .about = "Only what concerns this campaign."},
};
static const Spec query_spec = {SPEC_OF(LogQuery, "LogQuery", query_fields)};

static const Field entry_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("at", FIELD_INSTANT)},
    {SHOWN("action", FIELD_TEXT), .about = "Stable, such as `forfeit` or `correct_battle`."},
    {SHOWN("text", FIELD_TEXT), .about = "What was done, as a sentence."},
    {SHOWN("reason", FIELD_PROSE), .nullable = true},
    {SHOWN("actor", FIELD_ID), .nullable = true, .about = "Who did it; null if it was no player."},
    {SHOWN("player", FIELD_ID), .nullable = true, .about = "Who it was done to, or for."},
    {SHOWN("other", FIELD_ID), .nullable = true, .about = "A second player, such as an opponent."},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    {SHOWN("campaign_name", FIELD_TEXT), .nullable = true},
    {SHOWN("round", FIELD_INT), .nullable = true},
    {SHOWN("fixture", FIELD_ID), .nullable = true},
    {SHOWN("battle", FIELD_ID), .nullable = true},
};
static const Spec entry_spec = {REPLY_SPEC("LogEntry", entry_fields)};

static Reply read_log(Request *request)
{
    const LogQuery *query = request->query;
    return reply_page(request, log_page(request->db, request->caller.viewer, request->subject.id,
                                        query->campaign, &request->page));
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/clubs/{club}/log", "getClubLog", "Read a club's log of rulings, newest first",
     .access = ACCESS_MEMBER, .db = DB_READ, .query = &query_spec, .reply = &entry_spec,
     .list_by = FIELD_ID, .handle = read_log},
};
// clang-format on

const RouteGroup log_routes = ROUTE_GROUP(
    "Log", "Every ruling, and all that was done on a player's behalf, with its reason.", rows);
