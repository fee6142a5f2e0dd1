/* What everyone knows of a map campaign: its layout, its roster and its turns. */
#pragma once

#include "core/map/roster.h"
#include "db/campaigns.h"

typedef struct {
    const Campaign *campaign;
    const char *version; /* the campaign's */
    MapLayout layout;
    MapRoster roster;
    int turn;
    bool started;
    const char *umpire;
    const char *umpire_name;
    bool umpire_sees; /* everything */
    const char *due_on;
    const char *deadline;
    bool overdue;
} Map;

typedef enum { RESOLVED_BY_UMPIRE, RESOLVED_BY_DEADLINE, RESOLVED_BY_READY } MapResolver;
extern const char *const map_resolver_names[];

/* Each gives a new campaign its map: a blank one, or another campaign's layout and sides. */
void map_add(Db *db, const char *campaign, TcsPeriod period);
void map_copy(Db *db, const char *campaign, const char *from);

/* Takes NULL. */
bool campaign_has_map(Db *db, const char *campaign);

/* NULL unless the campaign is a map's. */
Map *map_load(Db *db, const char *campaign);

/* The same, for whoever will change it or anything in it. Others who do so wait. */
Map *map_hold(Db *db, const char *campaign);

void map_store_layout(Db *db, const Map *map);
void map_start(Db *db, Map *map);

/* Takes everything off a map whose first turn is open, and makes it unstarted. */
void map_wipe(Db *db, Map *map);

/* With `sees`, they see everything until they take a side. */
void map_appoint(Db *db, const Map *map, const char *umpire, bool sees);

void map_set_due(Db *db, const Map *map, const char *due_on);

/* Opens the next turn. If this one had a deadline, the next keeps its rhythm. */
void map_advance(Db *db, Map *map, MapResolver resolver);

Record map_turn_get(Db *db, const Map *map, int turn);
Records map_turn_page(Db *db, const Map *map, const Page *page);

/* The campaigns whose deadline has just passed and resolves a turn, but none from before `since`.
 * With `campaign`, only that one. The list ends with NULL. */
const char *const *maps_due(Db *db, const char *since, const char *campaign);

/* How many of the club's maps are in a turn whose deadline is still to come. */
int maps_with_time_left(Db *db, const char *club);
