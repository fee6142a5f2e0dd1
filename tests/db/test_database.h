/* A database for one test, in the cluster that TEST_PGHOST names. It is dropped afterwards. */
#pragma once

#include "db/pool.h"
#include "db/query.h"
#include "tests/support/check_main.h"

/* Makes an empty one, and returns its URL. `options` are those of CREATE DATABASE. */
const char *create_database(const char *options);

/* A pool that is freed after the test. */
Pool *open_pool(const char *url, size_t size);

/* A pool on a new database, which has one empty table: marks (n integer). */
Pool *scratch_pool(size_t size);

/* A pool on a new database with the real schema. */
Pool *migrated_pool(void);

/* Runs SQL in the test's database, outside any pool. Returns its first value, or "". */
const char *observe(const char *sql);

/* "ok", or the code of the outcome's error. */
const char *code_of(DbOutcome outcome);

typedef struct {
    const char *sql;
    const char *first_time; /* run in its place on the first attempt, unless NULL */
    int attempts;
    const char *value; /* the first of its result */
} Script;

/* A DbWork that runs a Script and commits. */
bool run_script(Db *db, void *script);

/* Runs SQL that must succeed in a transaction, and returns its first value. */
const char *transact(Pool *pool, const char *sql);
