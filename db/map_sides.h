/* A map's sides, and the players who command for them. The caller of a change holds the map. */
#pragma once

#include "db/maps.h"

MapRoster map_roster_load(Db *db, const char *campaign);

/* Adds the side, or recolours it. A side that had that colour takes this one's old one.
 * The map's roster is loaded again. */
void map_side_put(Db *db, Map *map, const char *side, int colour);
void map_side_remove(Db *db, const Map *map, const char *side);

/* The player takes the `chosen` command, if that is given and still on the map. Otherwise they keep
 * one that they had on this side, or one of no side that has a list. Failing that they take a
 * vacant one, or else a new one. */
void map_seat(Db *db, const Map *map, const char *side, const char *player, const char *chosen);

/* It belongs to no side again, so that its player can take their list to another. */
void map_release_command(Db *db, const char *command);

/* Whether the player has ever commanded for a side other than this one, which may be NULL. */
bool map_has_served_elsewhere(Db *db, const Map *map, const char *player, const char *side);

/* For one command, or with NULL for the side as a whole. If either is not ready, the side is not.
 */
void map_set_ready(Db *db, const Map *map, const char *side, const char *command, bool ready);
