/* Battles as the API shows them. */
#pragma once

#include "core/battle/battle.h"
#include "db/db.h"

/* Every member is optional, and a battle must match all that are given. */
typedef struct {
    const char *club;
    const char *campaign;
    const char *game;
    const char *player;
    const char *opponent;
    const char *faction;
    Result result;
    const char *from;
    const char *to;
    BattleStatus status;
    const char *q;
    bool waiting;
} BattleFilter;

Record battle_get(Db *db, const char *id);

/* Those that the viewer may see, newest first. */
Records battle_page(Db *db, Viewer viewer, const BattleFilter *filter, const Page *page);

Records battle_history_page(Db *db, const char *id, const Page *page);
