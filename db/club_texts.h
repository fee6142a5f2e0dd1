/* All the free text that a club holds, wherever it is stored. */
#pragma once

#include "core/people/redaction.h"
#include "db/players.h"

/* Takes a player's name out of it, and out of the keys and search words that were made from it. */
void club_texts_redact(Db *db, const Player *player, const RedactionRules *rules);
