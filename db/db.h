/* Transactions, and the shapes in which stored things come back. */
#pragma once

#include "core/base/error.h"

typedef struct Pool Pool;

/* A transaction in progress. A function that takes one does not return if its query fails: the
 * work is abandoned, and db_transact reports why. Results live in the transaction's arena. */
typedef struct Db Db;

typedef enum { DB_NONE = 1, DB_READ, DB_WRITE } DbUse;

/* Returns whether to commit. It may be run again, so it changes nothing but the database. */
typedef bool (*DbWork)(Db *db, void *context);

typedef struct {
    const Error *error; /* fit for the client; NULL if the work ran to its end */
    const char *cause;  /* for the log */
} DbOutcome;

/* Runs `work` in a transaction, and again after a deadlock, a serialisation failure, or a
 * connection lost before the commit. DB_READ sees one snapshot and cannot write. */
DbOutcome db_transact(Pool *pool, Arena *arena, DbUse use, DbWork work, void *context);

Arena *db_arena(const Db *db);

/* The rest of this transaction may take as long as it needs. It is not for requests. */
void db_lift_timeouts(Db *db);

/* A thing as the API shows it. `json` is NULL if there is no such thing. */
typedef struct {
    const char *json;
    const char *id;
    const char *version;
    const char *sort_key; /* its place in a list, together with the id */
} Record;

typedef struct {
    Record *items;
    size_t count;
    bool cut_short; /* there are more, which would have made the page too large */
} Records;

/* A query for a page returns one record more than `limit`, if there is one. */
typedef struct {
    int limit;
    const char *after_key; /* both NULL on the first page */
    const char *after_id;
} Page;

/* Whose eyes a query sees through: an account's, a club token's, or with neither, a stranger's. */
typedef struct {
    const char *account;
    const char *club;
} Viewer;
