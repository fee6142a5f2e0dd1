/* Armies. Each save adds a revision, and battles point at revisions. */
#pragma once

#include "core/army/army.h"
#include "db/db.h"

/* `check` is what army_check said of `army`. */
Record army_add(Db *db, const char *account, const Army *army, const ListCheck *check);
Record army_revise(Db *db, const char *id, const Army *army, const ListCheck *check);

/* Revision 0 is the newest. */
Record army_get(Db *db, const char *id, int revision);
Records army_page(Db *db, const char *account, const Page *page);

/* The newest revision, or 0 unless the army is this account's. */
int army_own_revision(Db *db, const char *id, const char *account);

/* The faction that the list names, or NULL. */
const char *army_faction(Db *db, const char *id, int revision);

/* Erases every revision that no battle has kept. */
void army_delete(Db *db, const char *id);
