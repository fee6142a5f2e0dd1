/* Who has come to the club tonight, and where they have been seated. */
#pragma once

#include "core/club/night.h"
#include "db/db.h"

Night night_load(Db *db, const char *club);

void night_arrive(Db *db, const char *club, const char *player);

/* Their opponent, if they had been seated, is free again. */
void night_leave(Db *db, const char *club, const char *player);

/* Makes these the only fixed tables. */
void night_fix_tables(Db *db, const char *club, const Night *night, NightTables tables);
