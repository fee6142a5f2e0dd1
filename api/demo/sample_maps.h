/* The form of maps.json. Players are referred to by their places in club.json. */
#pragma once

#include "core/map/ruling.h"
#include "db/campaigns.h"

typedef struct {
    const char *name; /* of a unit, which no other in the scenario has */
    int lost;         /* 0 if it was destroyed */
} SampleLoss;

typedef struct {
    const char *title;
    const char *story;
    MapUnitName winner; /* any of the winning counters */
    SampleLoss *losses;
    size_t losses_count;
} SampleMapBattle;

typedef struct {
    TcsOrder *orders;
    size_t orders_count;
    SampleMapBattle *battles; /* that are fought once it is resolved */
    size_t battles_count;
} SampleMapTurn;

typedef struct {
    const char *name;
    int *players;
    size_t players_count;
} SampleMapSide;

typedef struct {
    Campaign league;
    const char *scenario;
    int days_ago; /* when it began */
    SampleMapSide *sides;
    size_t sides_count;
    SampleMapTurn *turns;
    size_t turns_count;
} SampleMap;

typedef struct {
    SampleMap *maps;
    size_t maps_count;
} SampleMaps;

const SampleMaps *sample_maps(Arena *arena);
