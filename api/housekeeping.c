#include "api/housekeeping.h"

#include "api/log.h"
#include "db/demo.h"
#include "db/silence.h"
#include "db/site.h"

enum { VISITS_BETWEEN_SWEEPS = 3600 / HOUSEKEEPING_SECONDS, CHORE_MEMORY = 1 << 20 };

static bool sweep_expired(Db *db, void *context)
{
    (void)context;
    site_sweep(db);
    demo_sweep(db);
    return true;
}

static bool confirm_by_silence(Db *db, void *context)
{
    silence_confirm(db, ((const Housekeeping *)context)->started_at);
    return true;
}

static void attempt(Housekeeping *house, DbWork work, const char *what)
{
    Arena *arena = arena_new(CHORE_MEMORY);
    if (!arena)
        return;
    DbOutcome outcome = db_transact(house->pool, arena, DB_WRITE, work, house);
    if (outcome.error)
        log_line("could not %s: %s", what, outcome.cause);
    arena_free(arena);
}

void housekeeping_visit(Housekeeping *house)
{
    if (house->visits++ % VISITS_BETWEEN_SWEEPS == 0)
        attempt(house, sweep_expired, "clear away what has expired");
    attempt(house, confirm_by_silence, "confirm the reports that had no answer");
}
