/* Wins, draws and losses in confirmed battles, counted by participant. */
#pragma once

#include "db/battle_filter.h"

typedef enum {
    BY_PLAYER,
    BY_FACTION,
    BY_SCENARIO,
    BY_GAME,
    BY_MONTH,
    BY_UNIT,
    BY_OPPONENT,
    BY_MATCHUP,
} StatsBy;

extern const char *const stats_by_names[];

typedef struct {
    const char *name;
    const char *player;  /* by player, or opponent */
    const char *against; /* by matchup */
    int wins;
    int draws;
    int losses;
    int battles; /* by scenario, game or month */
    const char *sort_key;
} Stat;

/* Whether the running totals have the answer. They know only the club and the game. */
bool stats_are_tallied(StatsBy by, const BattleFilter *filter);

/* Only the participants who fit the filter are counted. Most played first, but months in order. */
Stat *stats_page(Db *db, Viewer viewer, StatsBy by, const BattleFilter *filter, const Page *page,
                 size_t *count);
