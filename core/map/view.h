/* A turn as one side knows it, as an onlooker does, or as it really is. */
#pragma once

#include "core/map/places.h"
#include "core/rulesets/tcs/overlay.h"

typedef struct {
    const char *side;
    int number;
    const char *type;
    TcsCell at;
    int turn;
    int age;
} MapLastSeen;

typedef struct {
    int turn;
    const char *side;
    bool everything;
    MapUnit *units;
    size_t units_count;
    size_t units_capacity;
    MapUnit *fallen;
    size_t fallen_count;
    size_t fallen_capacity;
    TcsReport *reports;
    size_t reports_count;
    const char **dispatches;
    size_t dispatches_count;
    MapLastSeen *sightings;
    size_t sightings_count;
    TcsZone *zones;
    size_t zones_count;
    size_t zones_capacity;
    TcsOverlay overlay;
    MapWork *works;
    size_t works_count;
    size_t works_capacity;
    MapPlace *places;
    size_t places_count;
    MapScore *scores;
    size_t scores_count;
} MapView;

extern const Spec map_view_spec, map_last_seen_spec;

/* An empty picture, of no side, gives an onlooker's. */
MapView map_view_of_side(Arena *arena, const MapLayout *layout, const MapSides *sides, int turn,
                         const MapPicture *picture);

MapView map_view_of_all(const MapWorld *world);

/* As it is remembered while `turn` is open. */
MapLastSeen map_last_seen(const MapSighting *sighting, int turn);
