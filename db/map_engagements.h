/* A map's engagements. One whose battle is void, or has left the campaign, is loaded with none. */
#pragma once

#include "db/maps.h"

typedef struct {
    MapEngagement *items;
    size_t count;
} MapEngagements;

/* Oldest first: those that wait, or were settled in the open turn. */
MapEngagements map_engagements_open(Db *db, const Map *map);

/* Those that were fought before the open turn or the end, and whose battles have changed since they
 * were first confirmed. These keep their battle, whatever has become of it. */
MapEngagements map_engagements_corrected(Db *db, const Map *map);

typedef struct {
    const char *side; /* only those that it may know of */
    const char *id;
    const char *battle;
    bool waiting;
    int turn; /* only those that were open at some time in it */
} MapEngagementFilter;

/* Newest first. `page` may be NULL, for the first. */
MapEngagements map_engagements_find(Db *db, const Map *map, MapEngagementFilter filter,
                                    const Page *page);

/* Gives a new one its id, and deletes one that was absorbed. It gives none a battle. */
void map_engagement_store(Db *db, const Map *map, MapEngagement *engagement);

/* Makes the battle this engagement's and no other's. With no engagement, nobody's. */
void map_engagement_attach(Db *db, const char *engagement, const char *battle);

/* The one that the battle was last given, or NULL. It may be gone. `*held` is false if it has had
 * another battle since. */
const char *map_engagement_given(Db *db, const char *battle, bool *held);
