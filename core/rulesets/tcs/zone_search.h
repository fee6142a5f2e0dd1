/* The spatial index for zones: a tree of boxes around ground units. A zone opens only the boxes
 * that it comes near, so its cost follows the enemies about it, and not its size. */
#pragma once

#include "core/rulesets/tcs/board.h"

/* Past this many boxes tried in one turn, the search gives up. */
enum { TCS_MOST_ZONE_TESTS = 50000000 };

typedef struct TcsZoneSearch TcsZoneSearch;

/* With room for the board as it is once orders have been carried out. */
TcsZoneSearch *tcs_zone_search_new(TcsBoard *board);

/* T19. Makes the `zone` reports of one look. */
void tcs_search_zones(TcsZoneSearch *search);
