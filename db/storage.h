/* What each account has added to the database. Triggers note every table's growth as a transaction
 * goes (migrations/0009_running.sql), and settling charges it. */
#pragma once

#include "db/db.h"

/* In bytes. It is all zero if the writer needed no room. */
typedef struct {
    double asked;
    double had; /* used, before this */
    double allowed;
    double overdrawn; /* added since the account was full, with what is asked */
} StorageBill;

/* Charges or refunds what the transaction has changed since it last settled. What has no owner of
 * its own goes to `writer`, or with NULL to nobody. The accounts stay locked until the commit. */
StorageBill storage_settle(Db *db, const char *writer);

Record storage_get(Db *db, const char *account);

/* With 0, the account goes back to the site's limit. */
void storage_set_limit(Db *db, const char *account, int mb);
