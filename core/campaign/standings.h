/* A league's table, worked out from its results. */
#pragma once

#include "core/campaign/scores.h"

/* All but `uncounted` is of the games that count. */
typedef struct {
    int place;
    const char *player;
    const char *name;
    const char *team;
    bool active;
    int points;
    int played;
    int wins;
    int draws;
    int losses;
    int byes;
    int uncounted;
    Number score_difference;
    Number strength_of_schedule;
    TieBreak decided_by;

    size_t entrant;
    const char *team_key;
    const char *sort_key; /* the table's order is the byte order of these */
} Standing;

typedef struct {
    Standing *rows;
    size_t count;
} Standings;

extern const Spec standing_spec;

/* By points, then by the chain of tie-breaks. Players who are still level share a place, and are
 * listed by name. Those with no games are listed only if they have entered and not dropped out. */
Standings standings_of(Arena *arena, const Settings *settings, Season *season);
