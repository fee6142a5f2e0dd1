/* Battles as the API shows them. */
#pragma once

#include "db/battle_filter.h"

/* Less what a map's fog hides from the viewer, who must be one that may know of it. */
Record battle_get(Db *db, Viewer viewer, const char *id);

/* Those that the viewer may see, newest first. */
Records battle_page(Db *db, Viewer viewer, const BattleFilter *filter, const Page *page);

/* For stream_open: all the same battles, each as a line of JSON. */
void battle_export(Db *db, Viewer viewer, const BattleFilter *filter);

/* The most sides that any of them has, and at least two. */
int battle_export_sides(Db *db, Viewer viewer, const BattleFilter *filter);

Records battle_history_page(Db *db, Viewer viewer, const char *id, const Page *page);
