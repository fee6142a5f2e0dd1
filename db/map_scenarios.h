/* The scenario that a map was laid out from, and the lists that it has issued. The caller of a
 * change holds the map. */
#pragma once

#include "db/maps.h"

/* Its id, or NULL. */
const char *map_scenario(Db *db, const Map *map);
void map_set_scenario(Db *db, const Map *map, const char *scenario);

/* On a map that has been wiped. The side keeps its commands, and the roster is loaded again. */
void map_side_rename(Db *db, Map *map, const char *side, const char *name);

/* Submits an army that has no owner as the player's list. */
void map_issue_list(Db *db, const Map *map, const char *player, const char *army);

/* Takes back each issued list that has not been replaced, from one side or with NULL from all.
 * Returns their commands, and then NULL. */
const char *const *map_withdraw_issued_lists(Db *db, const Map *map, const char *side);
