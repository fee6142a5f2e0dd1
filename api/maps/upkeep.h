/* Keeping a map in step with its battles and forces. Doing so twice changes nothing more.
 *
 * A change to the map itself takes its lock (map_hold), loads its world, changes that, works out
 * what follows (map_catch_up) and stores it (map_keep). A change to anything else that the map
 * depends on calls map_follow, which is all of those steps with nothing changed between them. */
#pragma once

#include "core/map/formation.h"
#include "db/maps.h"

MapForces map_forces_load(Db *db, const Map *map);

/* Brings the world up to date: strengths, the destroyed, and until the campaign is over each
 * battle's outcome. Nothing is stored. */
void map_catch_up(Db *db, const Map *map, MapWorld *world);

/* Stores the world, as map_world_store does. If that settles a battle, victory is judged. */
const char *map_keep(Db *db, Map *map, MapWorld *world, const char *actor, const char *reason);

/* It does nothing to a league, to NULL, or to a map that is over. */
void map_follow(Db *db, const char *campaign);
void map_follow_club(Db *db, const char *club);

/* Resolves a held map's open turn, and opens the next. `actor` is NULL unless someone asked. */
const Error *map_resolve_turn(Db *db, Map *map, MapResolver resolver, const char *actor);

/* What that would make of the world. Nothing is stored. */
const Error *map_rehearse_turn(Db *db, const Map *map, MapWorld *world);

/* Resolves the turn with nobody there to hear a refusal, which goes in the diaries once. */
void map_resolve_unasked(Db *db, Map *map, MapResolver resolver);

/* The same, if every side is ready and the pace says so. The map must be in play. */
void map_resolve_if_ready(Db *db, Map *map);
