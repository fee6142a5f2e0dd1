/* T23. What the sides can do with an engagement that waits, short of fighting it. Those that fight
 * are told of each change. */
#pragma once

#include "core/dice/roller.h"
#include "core/map/world.h"

enum { MAP_DAYS_OF_NOTICE = 7 };

/* The sides that fight, less this one. */
MapSides map_opponents(const MapEngagement *engagement, const char *side);

/* One of the sides that fight, each as likely as another. */
const char *map_dice_for(const MapEngagement *engagement, const Roller *roller);

/* Returns whether the wish is granted: every side that fights has it, or it is `unopposed`. */
bool map_propose(MapWorld *world, MapEngagement *engagement, MapWish wish, bool unopposed);
void map_withdraw_proposal(MapWorld *world, MapEngagement *engagement, const char *side);

bool map_is_overdue(const MapEngagement *engagement, const char *today);

/* Whether one side alone can set this last day. It can neither put the day off, nor leave no club
 * night to fight on: `earliest` is MAP_DAYS_OF_NOTICE from today. */
bool map_is_fair_notice(const MapEngagement *engagement, const char *day, const char *earliest);

/* Sets its last day, or with NULL none, and drops the days that had been proposed. */
void map_postpone(MapWorld *world, MapEngagement *engagement, const char *day);

/* T16. Returns false if the side has no such gun on call. Calling one again changes nothing. */
bool map_call_gun(MapWorld *world, MapEngagement *engagement, const char *side, int number);
