/* Fixtures. For a change, the caller holds the campaign's lock, or shares it and holds the
 * fixture's. */
#pragma once

#include "core/campaign/fixture.h"
#include "db/db.h"

typedef enum {
    PROGRESS_ANY,
    PROGRESS_WAITING,
    PROGRESS_REPORTED,
    PROGRESS_DISPUTED,
    PROGRESS_PLAYED,
} FixtureProgress;

/* These, and then the outcomes. */
extern const char *const fixture_status_names[];

typedef struct {
    int round;
    const char *player;
    const char *opponent;
    FixtureProgress status;
} FixtureFilter;

typedef struct {
    Fixture *items; /* oldest first */
    size_t count;
} Fixtures;

/* A bye is dated by its round's first day, or else `today`. Returns its id. */
const char *fixture_add(Db *db, const char *campaign, const Fixture *fixture, const char *today);

/* Stores its date and its outcome, which is dated `today`. */
void fixture_update(Db *db, const Fixture *fixture, const char *today);

/* It must have no battle that is not void. */
void fixture_delete(Db *db, const char *id);

/* NULL if there is none. */
Fixture *fixture_load(Db *db, const char *id);

/* As fixture_load, once nobody else can change it or its campaign. */
Fixture *fixture_hold(Db *db, const char *id);

Fixtures fixtures_load(Db *db, const char *campaign, FixtureFilter filter);

/* How many are unplayed, or have a result that does not count yet. */
int fixtures_undecided(Db *db, const char *campaign, int round);

Record fixture_get(Db *db, const char *id);
Records fixture_page(Db *db, const char *campaign, const FixtureFilter *filter, const Page *page);
