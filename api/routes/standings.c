#include "api/campaigns/guards.h"
#include "api/http/request.h"
#include "api/routes/table.h"
#include "core/campaign/teams.h"
#include "db/seasons.h"

typedef struct {
    const char *as_of;
} TableQuery;

static const Field query_fields[] = {
    {DATE_FIELD(TableQuery, as_of), .about = "Only games played by the end of this day."},
};
static const Spec query_spec = {SPEC_OF(TableQuery, "TableQuery", query_fields)};

static Standings table_asked_for(Request *request)
{
    const TableQuery *query = request->query;
    return season_standings(request->db, campaign_load(request->db, request->subject.id),
                            query->as_of);
}

static Reply get_standings(Request *request)
{
    Standings table = table_asked_for(request);
    Records rows = {ARENA_NEW(request->arena, Record, table.count), table.count};
    for (size_t i = 0; i < rows.count; i++)
        rows.items[i] = (Record){spec_encode(request->arena, &standing_spec, &table.rows[i]),
                                 .sort_key = table.rows[i].sort_key};
    return reply_page_of(request, rows);
}

static Reply get_team_standings(Request *request)
{
    if (campaign_load(request->db, request->subject.id)->kind == CAMPAIGN_MAP)
        return refuse(&not_a_league);
    Standings table = table_asked_for(request);
    Records rows = {0};
    const TeamStanding *teams = team_standings_of(request->arena, &table, &rows.count);
    rows.items = ARENA_NEW(request->arena, Record, rows.count);
    for (size_t i = 0; i < rows.count; i++)
        rows.items[i] = (Record){spec_encode(request->arena, &team_standing_spec, &teams[i]),
                                 .sort_key = teams[i].sort_key};
    return reply_page_of(request, rows);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/campaigns/{campaign}/standings", "getStandings", "Read a league's table",
     "Confirmed battles count, and so do byes, forfeits and awards. By default a win is 3 points "
     "and a draw 1, and wins break a tie.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &query_spec, .reply = &standing_spec,
     .list_by = FIELD_TEXT, .elastic = true, .handle = get_standings},
    {"GET", API "/campaigns/{campaign}/teams", "getTeamStandings", "Read the table of its teams",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &query_spec, .reply = &team_standing_spec,
     .list_by = FIELD_TEXT, .elastic = true, .handle = get_team_standings},
};
// clang-format on

const RouteGroup standing_routes = ROUTE_GROUP("Tables", "Worked out afresh at each read.", rows);
