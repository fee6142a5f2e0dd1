/* All the free text that a club holds, wherever it is stored. */
#pragma once

#include "core/people/redaction.h"
#include "db/db.h"

/* Takes a name out of it, and out of the keys and search words that were made from it. */
void club_texts_redact(Db *db, const char *club, const RedactionRules *rules);
