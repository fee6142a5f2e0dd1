/* Armies. Each save adds a revision, and battles point at revisions. */
#pragma once

#include "core/army/judged_army.h"
#include "db/db.h"

typedef struct {
    Record record; /* all that is stored, without what is worked out from it */
    JudgedArmy judged;
    int revision;
} SavedArmy;

/* An army with no revision yet. With no account, only campaigns and battles show it. Returns its
 * id. */
const char *army_add(Db *db, const char *account);

/* `check` is what army_muster said of `army`. A revision from the same `sitting`, which may be
 * NULL, takes the place of the one before, unless that is some minutes old or a battle or a
 * campaign has kept it. */
void army_revise(Db *db, const char *id, const Army *army, const ListCheck *check,
                 const char *sitting);

/* Revision 0 is the newest. NULL if there is no such revision. */
const SavedArmy *army_load(Db *db, const char *id, int revision);

/* What the newest revision hands on to the next. */
typedef struct {
    const char *ruleset;
    const char *list;
    const char *catalogue;
    int catalogue_version;
} ArmyLegacy;

ArmyLegacy army_legacy(Db *db, const char *id);

Records army_page(Db *db, const char *account, const Page *page);
Records army_revision_page(Db *db, const char *id, const Page *page);

/* The ids of all the account's armies, oldest first, in a list that ends with NULL. */
const char *const *army_ids(Db *db, const char *account);

/* The newest revision, or 0 unless the army is this account's. It stays the newest until the
 * transaction ends. */
int army_own_revision(Db *db, const char *id, const char *account);

/* The newest revision before this one, or 0. */
int army_revision_before(Db *db, const char *id, int revision);

/* The faction that the list names, or NULL. */
const char *army_faction(Db *db, const char *id, int revision);

/* Erases every revision that no battle or campaign has kept. */
void army_delete(Db *db, const char *id);
