/* Everything that a league's table is worked out from. No table is stored. */
#pragma once

#include "core/campaign/standings.h"
#include "db/campaigns.h"

/* The table at the end of the day `as_of`, or if that is NULL, of every result. */
Standings season_standings(Db *db, const Campaign *campaign, const char *as_of);
