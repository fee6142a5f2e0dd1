/* The work that a server does by the clock. */
#pragma once

#include "db/servers.h"

enum { HOUSEKEEPING_SECONDS = 30 };

typedef struct {
    Pool *pool;
    const Presence *presence;
    int visits_until_sweep;
} Housekeeping;

/* Confirms what silence has confirmed, resolves the map turns that are ready or due, and now
 * and then clears away what has expired. A failure is logged, and the work left for next time. */
void housekeeping_visit(Housekeeping *house);
