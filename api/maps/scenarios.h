/* Laying out a scenario, and dealing its armies among the players. The caller holds the map. */
#pragma once

#include "core/map/scenario.h"
#include "db/maps.h"

/* Replaces the layout, sides and counters of a map that has not started, and deals. Players stay
 * together, on sides that take the scenario's names. */
const Error *scenario_load(Db *db, Map *map, const Scenario *scenario);

/* Call these before and after a change of a side's players. Until the start, its army is taken back
 * and dealt afresh. After it, only that of a side which has had no player is dealt. */
void scenario_recall(Db *db, const Map *map, const char *side);
void scenario_deal(Db *db, Map *map);
