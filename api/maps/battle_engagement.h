/* Which engagement a battle settles. */
#pragma once

#include "api/http/request.h"

/* For a report that has just been recorded, in place of `previous` unless that is NULL. Gives the
 * battle the engagement that it names. If it is silent, it keeps the one that it had, or when it
 * is new to the campaign takes the likeliest. Then brings the maps of both up to date. */
const Error *map_follow_report(Request *request, const char *battle, const Report *report,
                               const Report *previous);

/* For a battle that has just been restored. Gives it back its engagement, or says why it cannot
 * have that: the same fight must not count twice. */
const Error *map_restore_battle(Db *db, const char *battle, const Report *report);
