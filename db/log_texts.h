/* What the referee has written in a club's battle logs. Private to db/. */
#pragma once

#include "core/people/redaction.h"
#include "db/players.h"

/* Rewords what it quoted from lists and events' details, so call it before those are reworded.
 * `clues` is a pattern for the words of the name. */
void log_texts_requote(Db *db, const Player *player, const Redaction *redaction, const char *clues);
