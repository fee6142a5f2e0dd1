/* The misfits among a campaign's fixtures, and those that an organiser has let stand. */
#pragma once

#include "core/campaign/misfit.h"
#include "db/db.h"

void misfits_find_in_fixtures(Db *db, const char *campaign, Misfits *misfits);

void misfit_accept(Db *db, const char *campaign, const char *key);
void misfits_remove_accepted(Db *db, const char *campaign, Misfits *misfits);
