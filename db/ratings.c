#include "db/ratings.h"

#include "core/base/json_reader.h"
#include "core/rulesets/registry.h"
#include "db/query.h"

/* Rates the rows from `*next` on that are of this game, and moves `*next` past them. */
static Ratings rate_game(Arena *arena, const PGresult *rows, int *next, const char *key)
{
    int first = *next;
    while (text_equal(row_text(rows, *next, "game_key"), key))
        ++*next;
    Appearance *appearances = ARENA_NEW(arena, Appearance, (size_t)(*next - first));
    for (int row = first; row < *next; row++)
        appearances[row - first] = (Appearance){
            .battle = row_text(rows, row, "battle_id"),
            .date = row_text(rows, row, "sort_day"),
            .side = row_int(rows, row, "side"),
            .result = (Result)row_choice(rows, row, "result", result_names),
            .player = row_text(rows, row, "player_id"),
        };
    return ratings_of(arena, appearances, (size_t)(*next - first));
}

GameRatings *club_ratings(Db *db, const char *club, const char *game, const char *player,
                          size_t *count)
{
    const char *wanted = game_key(db->arena, game);
    const PGresult *names =
        QUERY(db, rated_games, .club = club, .game_key = wanted, .player = player);
    const PGresult *rows =
        QUERY(db, rated_appearances, .club = club, .game_key = wanted, .player = player);
    *count = (size_t)PQntuples(names);
    GameRatings *games = ARENA_NEW(db->arena, GameRatings, *count);
    for (int each = 0, next = 0; each < PQntuples(names); each++) {
        const char *key = row_text(names, each, "game_key");
        games[each] = (GameRatings){key, row_text(names, each, "game"),
                                    rate_game(db->arena, rows, &next, key)};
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
