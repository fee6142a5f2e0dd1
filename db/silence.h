/* Confirming the reports that nobody has answered in the club's time. */
#pragma once

#include "db/db.h"

/* The battles whose time has just run out, but none from before `since`, a Presence's
 * `watched_since`. A deadline that passed while no server ran waits for an organiser. The list ends
 * with NULL. */
const char *const *silence_due(Db *db, const char *since);

/* Confirms one of those, if it is still due. Returns its campaign if so, or NULL. */
const char *silence_confirm(Db *db, const char *since, const char *battle);
