#pragma once

#include "db/db.h"

/* Stores each starter catalogue that the database lacks, or has only an older version of. */
void starters_seed(Db *db);
