/* A battle as its map reads it. */
#pragma once

#include "core/map/fit.h"
#include "db/db.h"

typedef struct {
    Report report; /* the last that was confirmed, or with none the latest */
    MapAllegiances allegiances;
    bool counts; /* the report was confirmed, and the battle is not void */
} MapBattle;

MapBattle map_battle_load(Db *db, const char *battle);

/* Those of its latest report. */
MapAllegiances map_battle_allegiances(Db *db, const char *battle);

/* Whether anyone has ever given it a result. */
bool map_battle_was_played(Db *db, const char *battle);
