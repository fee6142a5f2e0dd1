#include "db/stats.h"

#include "db/battle_filter_values.h"

const char *const stats_by_names[] = {"player", "faction",  "scenario", "game", "month",
                                      "unit",   "opponent", "matchup",  NULL};

bool stats_are_tallied(StatsBy by, const BattleFilter *filter)
{
    return (by == BY_PLAYER || by == BY_FACTION) && filter->club && !filter_is_narrow(filter);
}

Stat *stats_page(Db *db, Viewer viewer, StatsBy by, const BattleFilter *filter, const Page *page,
                 size_t *count)
{
    const char *is[BY_MATCHUP + 1] = {0};
    is[by] = "t";
    const PGresult *rows =
        QUERY(db, stats_page, FILTERED_BY(db, filter, viewer), PAGED_BY_KEY(db, page),
              .tally = stats_are_tallied(by, filter) ? stats_by_names[by] : NULL,
              .by_player = is[BY_PLAYER], .by_faction = is[BY_FACTION],
              .by_scenario = is[BY_SCENARIO], .by_game = is[BY_GAME], .by_month = is[BY_MONTH],
              .by_unit = is[BY_UNIT], .by_opponent = is[BY_OPPONENT], .by_matchup = is[BY_MATCHUP]);
    *count = (size_t)PQntuples(rows);
    Stat *stats = ARENA_NEW(db->arena, Stat, *count);
    for (int row = 0; row < PQntuples(rows); row++)
        stats[row] = (Stat){
            row_text(rows, row, "name"),    row_text(rows, row, "player"),
            row_text(rows, row, "against"), row_int(rows, row, "wins"),
            row_int(rows, row, "draws"),    row_int(rows, row, "losses"),
            row_int(rows, row, "battles"),  row_text(rows, row, "sort_key"),
        };
    return stats;
}
