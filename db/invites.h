/* Invitations to a club. Any number may use one, until it expires or is withdrawn. */
#pragma once

#include "db/db.h"

Record invite_add(Db *db, const char *club, const char *secret_hash, int days);
Record invite_get(Db *db, const char *club, const char *id);
Records invite_page(Db *db, const char *club, const Page *page);

/* What the holder of a live code may know. The record's id is the club's. */
Record invite_preview(Db *db, const char *secret_hash);

/* Counts the account as having joined by this code, unless it is in the club already. */
void invite_count_use(Db *db, const char *secret_hash, const char *account);

/* Whether the account has been removed from the club since this invitation was made. */
bool invite_predates_removal(Db *db, const char *secret_hash, const char *account);

/* False if the club has no such invitation. */
bool invite_delete(Db *db, const char *club, const char *id);
