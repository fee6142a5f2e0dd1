#include "api/housekeeping.h"

#include "api/log.h"
#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "db/demo.h"
#include "db/map_upkeep.h"
#include "db/silence.h"
#include "db/site.h"
#include "db/storage.h"

enum { VISITS_BETWEEN_SWEEPS = 3600 / HOUSEKEEPING_SECONDS };

/* Enough for the largest map. */
enum { CHORE_MEMORY = 256 << 20 };

typedef struct {
    DbWork work;
    const char *what; /* for the log, after "could not" */
    const Housekeeping *house;
    const char *id; /* of the battle or campaign that it is for */
    bool uncounted; /* it changes no table whose storage is counted */
    Arena *arena;
    const char *const *due; /* the ids that a search found */
    bool unfinished;
} Chore;

static bool work_and_settle(Db *db, void *context)
{
    const Chore *chore = context;
    if (!chore->work(db, context))
        return false;
    storage_settle(db, NULL);
    return true;
}

static void transact(void *context)
{
    Chore *chore = context;
    DbWork work = chore->uncounted ? chore->work : work_and_settle;
    DbOutcome outcome = db_transact(chore->house->pool, chore->arena, DB_WRITE, work, chore);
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

static bool renew_presence(Db *db, void *context)
{
    const Chore *chore = context;
    server_renew(db, chore->house->presence);
    return true;
}

static bool sweep_expired(Db *db, void *context)
{
    Chore *chore = context;
    chore->unfinished = site_sweep(db);
    return true;
}

static bool sweep_visitors(Db *db, void *context)
{
    (void)context;
    demo_sweep(db);
    return true;
}

static bool find_silences(Db *db, void *context)
{
    Chore *chore = context;
    chore->due = silence_due(db, chore->house->presence->watched_since);
    return true;
}

static bool confirm_by_silence(Db *db, void *context)
{
    const Chore *chore = context;
    map_follow(db, silence_confirm(db, chore->house->presence->watched_since, chore->id));
    return true;
}

static bool find_deadlines(Db *db, void *context)
{
    Chore *chore = context;
    chore->due = maps_due(db, chore->house->presence->watched_since, NULL);
    return true;
}

/* It asks again once it holds the map, since the umpire or another server may have come first. */
static bool resolve_at_deadline(Db *db, void *context)
{
    const Chore *chore = context;
    Map *map = map_hold(db, chore->id);
    if (!map || !*maps_due(db, chore->house->presence->watched_since, chore->id) ||
        !map->layout.pace.at_deadline || forbids_play(map))
        return false;
    map_resolve_unasked(db, map, RESOLVED_BY_DEADLINE);
    return true;
}

static bool find_ready(Db *db, void *context)
{
    Chore *chore = context;
    chore->due = maps_nearly_ready(db);
    return true;
}

/* The last player who was not ready may have dropped out, been taken off, or left the club. */
static bool resolve_when_ready(Db *db, void *context)
{
    const Chore *chore = context;
    Map *map = map_hold(db, chore->id);
    if (!map || forbids_play(map))
        return false;
    map_resolve_if_ready(db, map);
    return true;
}

/* Each in a transaction of its own, so that one which fails holds up no other. */
static void see_to_each(DbWork find, Chore chore)
{
    Chore search = attempt((Chore){find, chore.what, chore.house, .uncounted = true});
    for (const char *const *id = search.due; id && *id; id++) {
        chore.id = *id;
        see_to(chore);
    }
    arena_free(search.arena);
}

static void sweep(Housekeeping *house)
{
    Chore swept = attempt((Chore){sweep_expired, "clear away what has expired", house});
    arena_free(swept.arena);
    see_to((Chore){sweep_visitors, "clear away the sample club's past visitors", house});
    house->visits_until_sweep = swept.unfinished ? 1 : VISITS_BETWEEN_SWEEPS;
}

void housekeeping_visit(Housekeeping *house)
{
    see_to((Chore){renew_presence, "say that this server runs", house, .uncounted = true});
    if (--house->visits_until_sweep <= 0)
        sweep(house);
    see_to_each(find_silences,
                (Chore){confirm_by_silence, "confirm the reports that had no answer", house});
    see_to_each(find_ready, (Chore){resolve_when_ready, "resolve a turn that is ready", house});
    see_to_each(find_deadlines,
                (Chore){resolve_at_deadline, "resolve a turn at its deadline", house});
}
