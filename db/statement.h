/* Preparing the named statements. One that has optional parts takes a shape for each set of
 * parameters that are given, so each shape gets a plan of its own. Private to db/. */
#pragma once

#include "db/connection.h"

/* Prepares it on this connection, unless that has been done, and returns its name there. */
const char *db_prepare(Db *db, StatementId id, const char *const *values);
