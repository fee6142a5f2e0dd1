/* A campaign's rounds. The caller holds the campaign's lock for a change, which also gives the
 * campaign a new version. */
#pragma once

#include "core/campaign/schedule.h"
#include "db/db.h"

/* It must keep every round that has started. */
void schedule_put(Db *db, const char *campaign, const Schedule *schedule);

/* Moves every date that is still to be met from this round on, and the campaign's end. */
void schedule_shift(Db *db, const char *campaign, int from_round, int days);

/* Copies one campaign's rounds to another, moved to its first day, or with no dates if either has
 * none. Moves the second's end likewise. */
void schedule_copy(Db *db, const char *from, const char *to);

Record schedule_get(Db *db, const char *campaign);

/* Adds the round, if it was not planned. */
void round_set_started(Db *db, const char *campaign, int round, bool started);
