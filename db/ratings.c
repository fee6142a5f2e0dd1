#include "db/ratings.h"

#include "core/base/json_reader.h"
#include "core/rulesets/registry.h"
#include "db/query.h"

static Ratings rate_game(Db *db, const char *club, const char *key)
{
    const PGresult *rows = QUERY(db, rated_appearances, .club = club, .game_key = key);
    size_t count = (size_t)PQntuples(rows);
    Appearance *appearances = ARENA_NEW(db->arena, Appearance, count);
    for (int row = 0; row < PQntuples(rows); row++)
        appearances[row] = (Appearance){
            .battle = row_text(rows, row, "battle_id"),
            .date = row_text(rows, row, "sort_day"),
            .side = row_int(rows, row, "side"),
            .result = (Result)row_choice(rows, row, "result", result_names),
            .player = row_text(rows, row, "player_id"),
        };
    return ratings_of(db->arena, appearances, count);
}

GameRatings *club_ratings(Db *db, const char *club, const char *game, const char *player,
                          size_t *count)
{
    const PGresult *rows = QUERY(db, rated_games, .club = club,
                                 .game_key = game_key(db->arena, game), .player = player);
    *count = (size_t)PQntuples(rows);
    GameRatings *games = ARENA_NEW(db->arena, GameRatings, *count);
    for (int row = 0; row < PQntuples(rows); row++) {
        const char *key = row_text(rows, row, "game_key");
        games[row] = (GameRatings){key, row_text(rows, row, "game"), rate_game(db, club, key)};
    }
    return games;
}

json_t *club_player_names(Db *db, const char *club)
{
    const PGresult *rows = QUERY(db, rated_names, .club = club);
    json_t *names = json_new_object(db->arena);
    for (int row = 0; row < PQntuples(rows); row++)
        json_put_text(db->arena, names, row_text(rows, row, "id"), row_text(rows, row, "name"));
    return names;
}
