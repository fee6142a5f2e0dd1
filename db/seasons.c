#include "db/seasons.h"

#include "db/query.h"

#include <stdlib.h>
#include <string.h>

static void load_entrants(Db *db, const char *campaign, Season *season)
{
    const PGresult *rows = QUERY(db, season_entrants, .campaign = campaign);
    season->entrants_count = (size_t)PQntuples(rows);
    season->entrants = ARENA_NEW(db->arena, Entrant, season->entrants_count);
    for (int row = 0; row < PQntuples(rows); row++)
        season->entrants[row] = (Entrant){
            .player = row_text(rows, row, "player_id"),
            .name = row_text(rows, row, "name"),
            .team = row_text(rows, row, "team"),
            .team_key = row_text(rows, row, "team_key"),
            .entered = row_bool(rows, row, "entered"),
            .active = row_bool(rows, row, "active"),
        };
}

static int by_player(const void *player, const void *entrant)
{
    return strcmp(player, ((const Entrant *)entrant)->player);
}

static void load_scores(Db *db, const char *campaign, const char *as_of, Season *season)
{
    const PGresult *rows = QUERY(db, season_scores, .campaign = campaign, .as_of = as_of);
    season->scores = ARENA_NEW(db->arena, Score, (size_t)PQntuples(rows));
    for (int row = 0; row < PQntuples(rows); row++) {
        const Entrant *entrant = bsearch(row_text(rows, row, "player_id"), season->entrants,
                                         season->entrants_count, sizeof *entrant, by_player);
        if (!entrant) /* their first game was confirmed between the two queries of a write */
            continue;
        const char *day = row_text(rows, row, "day");
        season->scores[season->scores_count++] = (Score){
            .game = row_text(rows, row, "game"),
            .day = day ? day : "",
            .entrant = (size_t)(entrant - season->entrants),
            .side = row_int(rows, row, "side"),
            .result = (Result)row_choice(rows, row, "result", result_names),
            .score = row_number(rows, row, "score"),
            .bye = row_bool(rows, row, "bye"),
        };
    }
}

Standings season_standings(Db *db, const Campaign *campaign, const char *as_of)
{
    Season season = {0};
    load_entrants(db, campaign->id, &season);
    load_scores(db, campaign->id, as_of, &season);
    return standings_of(db->arena, &campaign->settings, &season);
}
