/* Making and changing a round's fixtures. The caller holds the campaign's lock. */
#pragma once

#include "api/http/request.h"
#include "db/campaigns.h"

/* Starts the campaign's next round, and unless the league is open, pairs it. */
const Error *pairings_start_round(Db *db, const Campaign *campaign);

/* Takes back the start of its latest round, unless that has a battle. */
const Error *pairings_cancel_round(const Request *request, const Campaign *campaign);

/* See pairing_change. `*changed` is false if they were so paired already. */
const Error *pairings_change(Db *db, const Campaign *campaign, int round, const char *player,
                             const char *opponent, bool *changed);
