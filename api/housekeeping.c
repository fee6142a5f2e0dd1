#include "api/housekeeping.h"

#include "api/log.h"
#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "db/demo.h"
#include "db/silence.h"
#include "db/site.h"

enum { VISITS_BETWEEN_SWEEPS = 3600 / HOUSEKEEPING_SECONDS };

/* Enough for the largest map. */
enum { CHORE_MEMORY = 256 << 20 };

typedef struct {
    DbWork work;
    const char *what; /* for the log, after "could not" */
    const Housekeeping *house;
    const char *campaign;
    Arena *arena;
    const char *const *due; /* the campaigns whose deadlines were found */
} Chore;

static void transact(void *context)
{
    Chore *chore = context;
    DbOutcome outcome = db_transact(chore->house->pool, chore->arena, DB_WRITE, chore->work, chore);
    if (outcome.error)
        log_line("could not %s: %s", chore->what, outcome.cause);
}

/* The caller frees its arena. */
static Chore attempt(Chore chore)
{
    chore.arena = arena_new(CHORE_MEMORY);
    if (!chore.arena || !arena_guard(chore.arena, transact, &chore))
        log_line("could not %s: it needs too much memory", chore.what);
    return chore;
}

static void see_to(Chore chore)
{
    arena_free(attempt(chore).arena);
}

static bool sweep_expired(Db *db, void *context)
{
    (void)context;
    site_sweep(db);
    demo_sweep(db);
    return true;
}

static bool confirm_by_silence(Db *db, void *context)
{
    const Chore *chore = context;
    for (const char *const *id = silence_confirm(db, chore->house->started_at); *id; id++)
        map_follow(db, *id);
    return true;
}

/* It asks again once it holds the map, since the umpire or another server may have come first. */
static bool resolve_at_deadline(Db *db, void *context)
{
    const Chore *chore = context;
    Map *map = map_hold(db, chore->campaign);
    if (!map || !*maps_due(db, chore->house->started_at, chore->campaign) ||
        !map->layout.pace.at_deadline || forbids_play(map))
        return false;
    const Error *error = map_resolve_turn(db, map, RESOLVED_BY_DEADLINE, NULL);
    if (error)
        log_line("could not resolve a turn of campaign %s: %s", chore->campaign, error->code);
    return !error;
}

static bool find_deadlines(Db *db, void *context)
{
    Chore *chore = context;
    chore->due = maps_due(db, chore->house->started_at, NULL);
    return true;
}

/* Each in a transaction of its own, so that one which fails holds up no other. */
static void resolve_turns(const Housekeeping *house)
{
    Chore search = attempt((Chore){find_deadlines, "look for deadlines", house});
    for (const char *const *id = search.due; id && *id; id++)
        see_to((Chore){resolve_at_deadline, "resolve a turn at its deadline", house, *id});
    arena_free(search.arena);
}

void housekeeping_visit(Housekeeping *house)
{
    if (house->visits++ % VISITS_BETWEEN_SWEEPS == 0)
        see_to((Chore){sweep_expired, "clear away what has expired", house});
    see_to((Chore){confirm_by_silence, "confirm the reports that had no answer", house});
    resolve_turns(house);
}
