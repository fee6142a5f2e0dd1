/* What a round is paired from. */
#pragma once

#include "core/campaign/pairing.h"
#include "core/campaign/standings.h"
#include "db/campaigns.h"

/* The active players of the table, for the campaign's next round. `*players` gets their ids. */
PairingField pairing_field_load(Db *db, const Campaign *campaign, const Standings *table,
                                const char ***players);
