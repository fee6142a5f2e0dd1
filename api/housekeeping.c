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
    const Housekeeping *house;
    const char *campaign;
} Chore;

static void attempt(Chore chore, DbWork work, const char *what)
{
    Arena *arena = arena_new(CHORE_MEMORY);
    if (!arena)
        return;
    DbOutcome outcome = db_transact(chore.house->pool, arena, DB_WRITE, work, &chore);
    if (outcome.error)
        log_line("could not %s: %s", what, outcome.cause);
    arena_free(arena);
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

typedef struct {
    const Housekeeping *house;
    const char *const *campaigns;
} Agenda;

static bool find_deadlines(Db *db, void *context)
{
    Agenda *agenda = context;
    agenda->campaigns = maps_due(db, agenda->house->started_at, NULL);
    return true;
}

/* Each in a transaction of its own, so that one which fails holds up no other. */
static void resolve_turns(const Housekeeping *house)
{
    Arena *arena = arena_new(CHORE_MEMORY);
    Agenda agenda = {house};
    if (arena && !db_transact(house->pool, arena, DB_READ, find_deadlines, &agenda).error)
        for (const char *const *id = agenda.campaigns; *id; id++)
            attempt((Chore){house, *id}, resolve_at_deadline, "resolve a turn at its deadline");
    arena_free(arena);
}

void housekeeping_visit(Housekeeping *house)
{
    if (house->visits++ % VISITS_BETWEEN_SWEEPS == 0)
        attempt((Chore){house}, sweep_expired, "clear away what has expired");
    attempt((Chore){house}, confirm_by_silence, "confirm the reports that had no answer");
    resolve_turns(house);
}
