/* Writing battles, and loading one to rule on it. battle_views.h reads them for the API. */
#pragma once

#include "core/battle/battle.h"
#include "db/db.h"

/* What a search by words looks through. */
const char *battle_words(Arena *arena, const Report *report);

/* Returns the new battle's id. */
const char *battle_add(Db *db, const char *club, const Report *report, Step step);

/* Appends a step to the history, and with it a new report unless that is NULL. The caller holds
 * the battle's lock. */
void battle_record(Db *db, const char *id, const Report *report, Step step);

/* The battle must exist. The steps come without their reasons, and the earlier reports without
 * their losses. */
Battle battle_load(Db *db, const char *id);

/* The report that stood after that step of its history. It has no sides if there is no such step.
 */
Report battle_load_report(Db *db, const char *id, int version);

/* Returns false unless the player is in this club. Sets `*has_account` if they have one. */
bool battle_find_player(Db *db, const char *club, const char *player, bool *has_account);
