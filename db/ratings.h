/* Ratings are never stored. They are worked out from the battles at each read. */
#pragma once

#include "core/records/ratings.h"
#include "db/db.h"

typedef struct {
    const char *game_key;
    const char *game;
    Ratings ratings;
} GameRatings;

/* For each game that the club has played, or that player has, or only for `game`. Either may be
 * NULL. */
GameRatings *club_ratings(Db *db, const char *club, const char *game, const char *player,
                          size_t *count);

/* An object whose keys are the ids of the club's players, and whose values are their names. */
json_t *club_player_names(Db *db, const char *club);
