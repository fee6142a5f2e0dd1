/* The sample club. Its contents are data, in club.json. */
#pragma once

#include "core/base/embedded.h"
#include "db/db.h"

extern const EmbeddedFiles demo_files;

void demo_found_club(Db *db);

/* Makes a player with an army of their own, a result to confirm and a battle to fight. Returns
 * their account, or NULL if there is no sample club. */
const char *demo_admit_visitor(Db *db);
