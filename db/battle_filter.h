/* Which battles a search, an export or a statistic is about. */
#pragma once

#include "core/battle/battle.h"
#include "db/db.h"

/* Every member is optional, and a battle must match all that are given. */
typedef struct {
    const char *club;
    const char *campaign;
    const char *import;
    const char *game;
    const char *scenario;
    const char *from;
    const char *to;
    BattleStatus status;
    const char *q;
    bool waiting;

    /* One participant must fit all of these. */
    const char *player;
    const char *faction;
    Result result;
    const char *opponent;
    const char *opponent_faction;
    const char *army;
    const char *unit;
    Number min_points;
    Number max_points;
} BattleFilter;

/* Whether it names a club, or something that belongs to one club or one account. */
static inline bool battle_filter_has_scope(const BattleFilter *filter)
{
    return filter->club || filter->campaign || filter->import || filter->player ||
           filter->opponent || filter->army;
}
