#pragma once

#include "core/battle/report.h"
#include "db/db.h"

enum { MOST_LIKE_BATTLES = 5 };

/* The ids of the club's battles that this dated report may be of, likeliest first, then NULL. They
 * have its fixture, or else its players and game and a date near its own. */
const char *const *like_battles(Db *db, Viewer viewer, const char *club, const Report *report);
