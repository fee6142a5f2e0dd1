#include "db/stats.h"
#include "api/http/request.h"
#include "api/routes/battle_filter.h"
#include "api/routes/table.h"
#include "core/base/numbers.h"
#include "core/records/win_rate.h"

#include <math.h>

typedef struct {
    BattleFilter filter;
    StatsBy by;
} StatsQuery;

static const Field query_fields[] = {
    {CHOICE_FIELD(StatsQuery, by, stats_by_names),
     .about = "By default `player`. `opponent` is head to head, and needs `player`. `matchup` is "
              "faction against faction."},
    BATTLE_FILTER_FIELDS,
};
static const Spec query_spec = {SPEC_OF(StatsQuery, "StatsQuery", query_fields)};

static const Field stat_fields[] = {
    {SHOWN("name", FIELD_TEXT), .about = "A month is written like 2026-03."},
    {SHOWN("player", FIELD_ID), .sometimes = true, .about = "By player, or opponent."},
    {SHOWN("against", FIELD_TEXT), .sometimes = true, .about = "By matchup: the other faction."},
    {SHOWN("battles", FIELD_INT), .sometimes = true, .about = "By scenario, game or month."},
    {SHOWN("played", FIELD_INT), .about = "Counted by participant."},
    {SHOWN("wins", FIELD_INT)},
    {SHOWN("draws", FIELD_INT)},
    {SHOWN("losses", FIELD_INT)},
    {SHOWN("win_rate", FIELD_NUMBER), .about = "`wins` over `played`, to six places."},
    {SHOWN("win_rate_low", FIELD_NUMBER), .about = "The ends of its 95% Wilson interval."},
    {SHOWN("win_rate_high", FIELD_NUMBER)},
};
static const Spec stat_spec = {REPLY_SPEC("Stat", stat_fields)};

static Record stat_record(Arena *arena, const Stat *stat)
{
    int played = stat->wins + stat->draws + stat->losses;
    WinRate rate = win_rate(stat->wins, played);
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "name", stat->name);
    if (stat->player)
        jw_text(&json, "player", stat->player);
    if (stat->against)
        jw_text(&json, "against", stat->against);
    if (stat->battles)
        jw_number(&json, "battles", stat->battles);
    jw_number(&json, "played", played);
    jw_number(&json, "wins", stat->wins);
    jw_number(&json, "draws", stat->draws);
    jw_number(&json, "losses", stat->losses);
    jw_number(&json, "win_rate", to_six_places(rate.rate));
    jw_number(&json, "win_rate_low", to_six_places(rate.low));
    jw_number(&json, "win_rate_high", to_six_places(rate.high));
    jw_end_object(&json);
    return (Record){jw_finish(&json), .sort_key = stat->sort_key};
}

static bool needs_counting(const void *decoded)
{
    const StatsQuery *query = decoded;
    return !stats_are_tallied(query->by, &query->filter);
}

static Reply get_stats(Request *request)
{
    const StatsQuery *query = request->query;
    if (query->by == BY_OPPONENT && !query->filter.player)
        return refuse(
            error_in_parameter(request->arena, "player", "Say whose opponents to count."));
    Records page = {0};
    const Stat *stats = stats_page(request->db, request->caller.viewer, query->by, &query->filter,
                                   &request->page, &page.count);
    page.items = ARENA_NEW(request->arena, Record, page.count);
    for (size_t i = 0; i < page.count; i++)
        page.items[i] = stat_record(request->arena, &stats[i]);
    return reply_page(request, page);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/stats", "getStats", "Count wins, draws and losses",
     "Of confirmed battles, and only of the participants who fit the filters. The most played come "
     "first, but months are in order.",
     .access = ACCESS_ANYONE, .db = DB_READ, .is_broad = needs_counting, .query = &query_spec,
     .reply = &stat_spec, .list_by = FIELD_TEXT, .handle = get_stats},
};
// clang-format on

const RouteGroup stats_routes =
    ROUTE_GROUP("Statistics", "They take the same filters as a search for battles.", rows);
