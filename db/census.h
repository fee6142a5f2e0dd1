/* How much the site holds, for its admin. The sample club and its accounts are left out. */
#pragma once

#include "db/db.h"

enum { MOST_BATTLES_COUNTED = 100000, LARGEST_ACCOUNTS_SHOWN = 10 };

typedef struct {
    Record counts;
    Record database;
    Records largest_accounts; /* those that are nearly full come first */
    int nearly_full;          /* accounts that have used nine tenths of their storage */
    double database_bytes;
    int most_connections;
} Census;

Census census_take(Db *db);
