/* Bringing a database's schema up to date. */
#pragma once

#include "core/base/embedded.h"
#include "db/db.h"

/* The files of migrations/. */
extern const EmbeddedFiles migration_files;

/* Applies those not yet applied: all or none, and one server at a time. Returns NULL, or why the
 * database cannot be used, in which case it is untouched. */
const char *db_migrate(Pool *pool, Arena *arena, const EmbeddedFiles *migrations);
