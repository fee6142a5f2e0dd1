/* Trying a change, to see what it would do. */
#pragma once

#include "db/db.h"

/* Whatever the transaction changes between these two is undone by the second. */
void rehearsal_begin(Db *db);
void rehearsal_undo(Db *db);

bool is_rehearsal(const Db *db);
