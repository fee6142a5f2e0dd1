/* Confirming the reports that nobody has answered in the club's time. */
#pragma once

#include "db/db.h"

/* The database's clock, for `since`. */
const char *silence_now(Db *db);

/* Confirms those whose time has just run out, but none from before `since`, when this server
 * started. A deadline that passed while no server ran waits for an organiser. Returns the
 * campaigns that they are in, in a list that ends with NULL. */
const char *const *silence_confirm(Db *db, const char *since);
