/* Making two players one, and two again. */
#pragma once

#include "db/db.h"

typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_BATTLE,
    OBSTACLE_FIXTURE,
    OBSTACLE_ROUND,
    OBSTACLE_FORCE,
    OBSTACLE_SIDES
} ObstacleKind;

/* Something that two players cannot share. */
typedef struct {
    ObstacleKind kind;
    const char *day;      /* of a battle, if it is known */
    const char *campaign; /* its name, for the other kinds */
    int round;
} Obstacle;

/* Waits for the club's imports, merges and changes to campaigns, and keeps more from starting.
 * Call it before reading the players. */
void merge_begin(Db *db, const char *club);

/* Locks both players, so that the answer holds. */
Obstacle merge_find_obstacle(Db *db, const char *merged, const char *survivor);

/* `merged` is a guest. Claims on them lapse. */
void merge_players(Db *db, const char *merged, const char *survivor);

/* Whether it gave the survivor a place in a map campaign that is being played. */
bool merge_gave_a_side(Db *db, const char *merged);

/* Leaves things as if the other merges had been made, and this one never. `survivor` holds the
 * record now. */
void merge_undo(Db *db, const char *merged, const char *survivor);
