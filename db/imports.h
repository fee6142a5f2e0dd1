/* Imports of a club's battles: their records, and what they need to know of the club. */
#pragma once

#include "core/battle/import/leagues.h"
#include "core/battle/import/roll.h"
#include "db/db.h"

typedef struct {
    const char *club;
    const char *player; /* who made it */
    const char *file_name;
    size_t imported;
    size_t duplicates;
    size_t guests;
    const char *warnings; /* JSON */
} NewImport;

/* Waits until no import or undo runs in the club, and keeps any from starting. */
void import_hold_off(Db *db, const char *club);

/* As import_hold_off, and readies the transaction for long work. */
void import_begin(Db *db, const char *club);

/* Returns the new import's id. import_rows.h stores its guests and battles. */
const char *import_add(Db *db, const NewImport *import);

/* The record that import_add would make, with no id. */
Record import_rehearse(Db *db, const NewImport *import);

Record import_get(Db *db, const char *id);
Records import_page(Db *db, const char *club, const Page *page);

/* Erases its battles, and those of its guests whom nothing else names. Call import_begin first.
 * Returns how many battles it had added. */
int import_delete(Db *db, const char *id);

/* How far an import that is running in the club, on any server, has got. */
Record import_progress(Db *db, const char *club);

/* Oldest first. */
Person *import_club_players(Db *db, const char *club, size_t *count);

/* Those that are open. */
Leagues import_club_leagues(Db *db, const char *club);

/* What tells a player from their namesakes. */
Record import_describe_player(Db *db, const char *id);

/* For each of the sheet's battles, whether the club has one with its id or with its key. */
bool *import_find_duplicates(Db *db, const char *club, const BattleSheet *sheet,
                             const char *const *keys);

/* How many of the sheet's battles are between two players who already have one on that day.
 * `*first` is the place of the first. */
size_t import_count_meetings(Db *db, const BattleSheet *sheet, Roll *roll, size_t *first);
