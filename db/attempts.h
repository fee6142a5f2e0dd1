/* Counts of tries at something, kept in the database so that every server sees them. A count
 * lasts ATTEMPT_MINUTES from its first try. */
#pragma once

#include "db/db.h"

enum { ATTEMPT_MINUTES = 15 };

void attempt_count(Db *db, const char *subject);

/* Seconds until the subject may try again: 0 unless it has had `most` tries. */
int attempt_wait(Db *db, const char *subject, int most);

void attempt_forget(Db *db, const char *subject);
