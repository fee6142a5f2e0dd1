/* The games of a league, as each player fared in them, and which of those count. */
#pragma once

#include "core/battle/report.h"
#include "core/campaign/settings.h"

typedef struct {
    const char *player;
    const char *name;
    const char *team;
    const char *team_key;
    bool entered; /* by name, and not only by playing */
    bool active;
} Entrant;

/* One player's part in a confirmed battle, or in a fixture that was settled without one. */
typedef struct Score {
    const char *game; /* the id of either */
    const char *day;  /* "" if it is not known */
    size_t entrant;
    int side;
    Result result;
    Number score;
    bool bye;

    /* Filled in by scores_count. */
    const struct Score *game_begin, *game_end; /* all the scores of its game */
    const char *opponent;                      /* the first by name, or "" */
    int points;
    double difference; /* from the best score of another side */
    bool counts;
} Score;

typedef struct {
    Entrant *entrants;
    size_t entrants_count;
    Score *scores; /* those of one game stand together */
    size_t scores_count;
} Season;

/* Gives each score its points, and marks those that count under the cap. Games of one day go best
 * first, so the order in which they were entered never matters. */
void scores_count(Arena *arena, const Settings *settings, Season *season);
