#include "db/campaigns.h"

#include "core/rulesets/registry.h"
#include "db/query.h"

const char *const campaign_kind_names[] = {"league", NULL};

Record campaign_add(Db *db, const char *club, const char *umpire, const Campaign *campaign)
{
    return first_record(db,
                        QUERY(db, campaign_add, .club = club, .umpire = umpire,
                              .kind = campaign_kind_names[campaign->kind], .name = campaign->name,
                              .game = game_canonical(db->arena, campaign->game),
                              .game_key = game_key(db->arena, campaign->game),
                              .description = campaign->description));
}

Record campaign_update(Db *db, const char *id, const Campaign *campaign)
{
    return first_record(db, QUERY(db, campaign_update, .id = id, .name = campaign->name,
                                  .game = game_canonical(db->arena, campaign->game),
                                  .game_key = game_key(db->arena, campaign->game),
                                  .description = campaign->description));
}

Record campaign_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, campaign_get, .id = id));
}

Records campaign_page(Db *db, const char *club, const Page *page)
{
    return all_records(db, QUERY(db, campaign_page, .club = club, PAGED_BY_ID(db, page)));
}

const char *campaign_game(Db *db, const char *id, const char *club)
{
    return row_text(QUERY(db, campaign_game, .id = id, .club = club), 0, "game");
}

Standing *campaign_results(Db *db, const char *id, size_t *count)
{
    const PGresult *rows = QUERY(db, campaign_results, .id = id);
    *count = (size_t)PQntuples(rows);
    Standing *table = ARENA_NEW(db->arena, Standing, *count);
    for (int row = 0; row < PQntuples(rows); row++)
        table[row] = (Standing){
            .player = row_text(rows, row, "id"),
            .name = row_text(rows, row, "name"),
            .wins = row_int(rows, row, "wins"),
            .draws = row_int(rows, row, "draws"),
            .losses = row_int(rows, row, "losses"),
        };
    return table;
}
