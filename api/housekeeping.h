/* The work that a server does by the clock. */
#pragma once

#include "db/db.h"

enum { HOUSEKEEPING_SECONDS = 30 };

typedef struct {
    Pool *pool;
    const char *started_at; /* by the database's clock */
    unsigned visits;
} Housekeeping;

/* Confirms what silence has confirmed, resolves the map turns that are ready or due, and now
 * and then clears away what has expired. A failure is logged, and the work left for next time. */
void housekeeping_visit(Housekeeping *house);
