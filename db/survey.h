/* What a database is and holds, found without changing it or relying on its schema. */
#pragma once

#include "db/db.h"

typedef struct {
    int major; /* of its server */
    const char *encoding;
    const char *schema;        /* where its tables go; NULL if the role has none */
    const char *quoted_schema; /* as SQL writes it */
    bool is_empty;
    bool is_adjutants;
    bool has_accounts; /* somebody has signed up, so there is something to lose */
    bool is_outdated;  /* it is Adjutant's, and this release would migrate it */
} Survey;

/* Returns NULL, or why the database did not answer. */
const char *db_survey(Pool *pool, Arena *arena, Survey *survey);
