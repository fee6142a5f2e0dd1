/* All the free text that a club holds, wherever it is stored. */
#pragma once

#include "core/people/redaction.h"
#include "db/players.h"

/* Lists, catalogues, events' details and a league's rules are decoded at each read, so must stay
 * within their limits. No name or note in the first three has a limit under this. */
enum { LEAST_LIMIT = 100 };

/* Takes a player's name out of it, and out of the keys and search words that were made from it. */
void club_texts_redact(Db *db, const Player *player, const RedactionRules *rules);
