/* T23. Where a beaten unit falls back to. */
#pragma once

#include "core/map/engagement.h"
#include "core/rulesets/tcs/survey.h"

enum { MAP_LONGEST_RETREAT = 6 };

/* The nearest cell outside every enemy's control zone that the unit can walk to, within
 * MAP_LONGEST_RETREAT steps and without leaving the sheets. Of several, the nearest to where it
 * came from, and then the furthest from the enemy. MAP_NOWHERE if it is cut off. */
TcsCell map_retreat(const MapLayout *layout, const TcsBoard *board, const TcsSurvey *survey,
                    const MapCombatant *beaten, TcsCell enemy);
