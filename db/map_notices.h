/* Each side's diary of battles, retreats, losses and rulings. */
#pragma once

#include "core/map/world.h"
#include "db/maps.h"

/* In the open turn. Returns the id of the last, or NULL if there are none. */
const char *map_notices_add(Db *db, const Map *map, const MapNotice *notices, size_t count,
                            const char *actor, const char *reason);

/* Unless the side has had the same words from the same actor in this turn. */
void map_notice_add_once(Db *db, const Map *map, MapNotice notice, const char *actor);

/* How many of the same side, kind and cell the actor has caused in the open turn. */
int map_notices_count(Db *db, const Map *map, MapNotice like, const char *actor);

/* With no side, these two find everyone's. A turn of 0 is any. */
Record map_notice_get(Db *db, const Map *map, const char *side, const char *id);
Records map_notice_page(Db *db, const Map *map, const char *side, int turn, const Page *page);
