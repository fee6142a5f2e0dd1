/* The table of a league's teams. */
#pragma once

#include "core/campaign/standings.h"

typedef struct {
    int place;
    const char *name;
    int players;
    int points;
    int played;
    int wins;
    int draws;
    int losses;

    const char *key;
    const char *sort_key;
} TeamStanding;

extern const Spec team_standing_spec;

/* A team has the sum of its players' results. Wins break a tie. */
TeamStanding *team_standings_of(Arena *arena, const Standings *table, size_t *count);
