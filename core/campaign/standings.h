/* A league's table, worked out from its confirmed results. */
#pragma once

#include "core/base/spec.h"

typedef struct {
    int win;
    int draw;
    int loss;
} Scoring;

typedef struct {
    const char *player;
    const char *name;
    int wins;
    int draws;
    int losses;

    /* Filled in by standings_rank. */
    int played;
    int points;
    int place;
    const char *sort_key; /* the table's order is the byte order of these */
} Standing;

extern const Scoring default_scoring;
extern const Spec standing_spec;

/* Scores and sorts the table: by points, then wins. Players level on both share a place, and are
 * listed by name. */
void standings_rank(Arena *arena, Standing *table, size_t count, const Scoring *scoring);
