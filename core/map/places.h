/* Who holds the named places, and who has won. */
#pragma once

#include "core/map/world.h"

typedef struct {
    const char *side;
    int places;
    int points;
} MapScore;

/* Tells the old holder and the new, which may be NULL for nobody. Others learn only by looking. */
void map_hand_over_place(MapWorld *world, const MapPlace *place, const char *holder);

/* At the end of a turn: a place goes to the side that alone has troops in it, and each side learns
 * who holds those beside its units. */
void map_judge_places(MapWorld *world, const TcsBoard *board);

MapScore map_score(const MapLayout *layout, const MapHoldings *holdings, const char *side);

/* Whether a side has reached the target, or the last turn and its battles are over. */
bool map_is_over(const MapWorld *world);

/* Whether orders are still taken for this turn. */
bool map_has_turn(const MapLayout *layout, int turn);

/* Of these sides, those with the best score. None if nobody has scored. */
MapSides map_leaders(const MapLayout *layout, const MapHoldings *holdings, const MapSides *sides);
