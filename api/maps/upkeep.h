/* Keeping a map in step with its battles and forces. Doing so twice changes nothing more. */
#pragma once

#include "core/map/formation.h"
#include "db/maps.h"

MapForces map_forces_load(Db *db, const Map *map);

/* Brings a held map's world up to date: strengths, the destroyed, and each battle's outcome. */
void map_catch_up(Db *db, const Map *map, MapWorld *world);

/* Stores the world, as map_world_store does, and closes the campaign if it has been won. */
const char *map_keep(Db *db, Map *map, MapWorld *world, const char *actor, const char *reason);

/* All of that, after a change to a campaign's battles or forces. Takes a league, or NULL. */
void map_follow(Db *db, const char *campaign);

/* Resolves a held map's open turn, and opens the next. `actor` is NULL unless someone asked. */
const Error *map_resolve_turn(Db *db, Map *map, MapResolver resolver, const char *actor);

/* What that would make of the world. Nothing is stored. */
const Error *map_rehearse_turn(Db *db, const Map *map, MapWorld *world);
