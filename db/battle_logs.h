/* Battles' logs. */
#pragma once

#include "core/referee/game.h"
#include "db/db.h"

/* Each new event is announced here at its commit, by its battle's id. */
#define BATTLE_LOG_CHANNEL "battle_events"

typedef struct {
    SavedGame saved;
    bool started;
    BattleStatus status;
    Report report; /* its game, campaign, players and armies: as pinned, once it has started */
    int report_version;
    const char *const *names; /* of its sides */
    bool reseated;     /* its players, game or campaign are not those of its start, or last event */
    bool lists_hidden; /* by its league */
    bool on_map;
} StoredLog;

typedef struct {
    Event *items;
    size_t count;
} Events;

/* The battle must exist. It need have no event yet. */
StoredLog battle_log_load(Db *db, const char *battle);

/* Returns the event as it is stored. The caller holds the battle's lock. */
Event battle_log_append(Db *db, const char *battle, const char *player, const Event *event,
                        const Game *game);

Events battle_log_events(Db *db, const char *battle, int after, int most);

/* Its first `count` events, with those that have been undone marked. */
Events battle_log_whole(Db *db, const char *battle, int count);

void battle_log_pin_lists(Db *db, const char *battle, const Report *report);

/* The name of a player whose campaign list has been pinned, though neither they nor whoever
 * submitted it has consented to anything at this table. NULL if there is none. */
const char *battle_log_find_unoffered_list(Db *db, const char *battle);

/* What a Ledger needs. */
const NewEvent *battle_log_plays(Db *db, const char *battle, int after, size_t *count);
json_t *battle_log_usual_options(Db *db, Viewer viewer, const char *battle);
void battle_log_pin_wear(Db *db, const char *battle, const Contingent *contingents, size_t count);
void battle_log_load_wear(Db *db, const char *battle, Contingent *contingent);
