/* The maps that may need seeing to. Each list is of campaigns, and ends with NULL. */
#pragma once

#include "db/maps.h"

const char *const *maps_in_play(Db *db, const char *club);

/* Those where someone is ready, no player with an account is not, and the turn has not stalled. */
const char *const *maps_nearly_ready(Db *db);

/* Notes that the open turn would not resolve. Returns false if that was known. */
bool map_note_stall(Db *db, const Map *map);
