/* What a map campaign waits for. */
#pragma once

#include "db/maps.h"
#include "db/tasks.h"

/* Adds the tasks of the player `asker`, or with `everyones` all that they may know of. */
void map_find_tasks(Db *db, const Map *map, const char *asker, bool everyones, LeagueTasks *tasks);
