/* Players who go for good. Call merge_begin first. The log says that `actor` did it. */
#pragma once

#include "db/players.h"

/* Leaves a guest who is out of the club and its running leagues. Unplayed fixtures are void. */
void departure_unlink(Db *db, const Player *player, const char *actor);

/* The same, and takes their name out of the club, with the names that were merged into it. */
void departure_forget(Db *db, const Player *player, const char *actor);
