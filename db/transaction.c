#include "db/connection.h"
#include "db/pool.h"

#include <time.h>

enum { MOST_ATTEMPTS = 5 };

static const Error busy = {
    ERROR_UNAVAILABLE,
    "busy",
    "The server is busy. Try again in a moment.",
    .retry_after = 2,
};
static const Error down = {
    ERROR_UNAVAILABLE,
    "database_unavailable",
    "The database is not answering. Nothing was changed. Try again in a moment.",
    .retry_after = 5,
};
static const Error commit_lost = {
    ERROR_UNAVAILABLE,
    "outcome_unknown",
    "The database was lost at the last moment, so this may or may not have been saved.",
    .retry_after = 5,
};
static const Error raced =
    ERROR_OF(ERROR_CONFLICT, "changed_meanwhile", "Something that this needs has just changed.");
static const Error broken = ERROR_OF(ERROR_INTERNAL, "internal_error",
                                     "Something went wrong on the server. Nothing was changed.");

typedef struct {
    Pool *pool;
    DbUse use;
    DbWork work;
    void *context;
    Db db;
    DbOutcome outcome;
    bool committing;
    bool retry;
} Transaction;

Arena *db_arena(const Db *db)
{
    return db->arena;
}

static void clear_result(void *result)
{
    PQclear(result);
}

PGresult *db_check(Db *db, PGresult *result)
{
    arena_defer(db->arena, clear_result, result);
    ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)
        return result;
    db->failure = result;
    longjmp(db->abandon, 1);
}

PGresult *db_script(Db *db, const char *sql)
{
    return db_check(db, connection_run(db->connection, sql));
}

void db_be_patient(Db *db)
{
    db->connection->patience_ms = PATIENCE_MS;
}

void db_lift_timeouts(Db *db)
{
    db_be_patient(db);
    db_script(db, "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0");
}

Connection *db_keep_connection(Db *db)
{
    Connection *connection = db->connection;
    db->connection = NULL;
    return connection;
}

/* The main message only: its detail can quote stored values. */
static const char *cause_of(const Db *db)
{
    const char *message = PQresultErrorField(db->failure, PG_DIAG_MESSAGE_PRIMARY);
    return text_trim(db->arena, message ? message : PQerrorMessage(db->connection->pg));
}

/* A full disk stops PostgreSQL, which then cannot say why. */
static const Error *why_down(const Pool *pool)
{
    return pool_lacks_room(pool) ? &disk_full : &down;
}

static void explain_failure(Transaction *transaction)
{
    Db *db = &transaction->db;
    const char *state = PQresultErrorField(db->failure, PG_DIAG_SQLSTATE);
    const Error *error = &broken;
    transaction->outcome.cause = cause_of(db);

    /* PQstatus can still say OK of a dead connection, whose error may have no state. */
    if (!state || PQstatus(db->connection->pg) != CONNECTION_OK || text_starts_with(state, "08") ||
        text_starts_with(state, "57P")) {
        connection_close(db->connection);
        bool in_doubt = transaction->committing && transaction->use == DB_WRITE;
        transaction->retry = !in_doubt;
        error = in_doubt ? &commit_lost : why_down(transaction->pool);
    } else if (text_equal(state, "40001") || text_equal(state, "40P01")) {
        transaction->retry = true;
        error = &busy;
    } else if (text_equal(state, "55P03") || text_equal(state, "57014")) {
        error = &busy; /* a lock or a statement timed out */
    } else if (text_equal(state, "53100")) {
        error = &disk_full;
    } else if (text_starts_with(state, "53")) {
        error = &down; /* out of memory or connections */
    } else if (text_equal(state, "23503")) {
        error = &raced; /* a row was deleted after it was checked */
    }
    transaction->outcome.error = error;
}

/* Giving the connection back rolls back whatever was not committed here. */
static void attempt(void *context)
{
    Transaction *transaction = context;
    Db *db = &transaction->db;
    if (pool_is_in_silence(transaction->pool)) {
        transaction->outcome = (DbOutcome){why_down(transaction->pool), "the database is silent"};
        return;
    }
    if (!pool_connect(transaction->pool, db->connection)) {
        transaction->outcome = (DbOutcome){why_down(transaction->pool), cause_of(db)};
        connection_close(db->connection);
        return;
    }
    if (setjmp(db->abandon)) {
        explain_failure(transaction);
        return;
    }
    db_script(db, transaction->use == DB_READ ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                                              : "BEGIN ISOLATION LEVEL READ COMMITTED");
    if (!transaction->work(db, transaction->context))
        return;
    transaction->committing = true;
    /* Committing a failed transaction succeeds, with another tag. */
    if (!text_equal(PQcmdStatus(db_script(db, "COMMIT")), "COMMIT"))
        transaction->outcome = (DbOutcome){&broken, "the commit was a rollback"};
}

DbOutcome db_transact(Pool *pool, Arena *arena, DbUse use, DbWork work, void *context)
{
    for (long attempts = 1;; attempts++) {
        Transaction transaction = {.pool = pool, .use = use, .work = work, .context = context};
        Connection *connection = pool_take(pool);
        if (!connection)
            return (DbOutcome){&busy, "no database connection came free"};
        transaction.db = (Db){.arena = arena, .connection = connection};
        bool fitted = arena_guard(arena, attempt, &transaction);
        if (transaction.db.connection)
            pool_give_back(pool, connection);
        if (!fitted)
            arena_exhausted(arena);
        if (!transaction.retry || attempts == MOST_ATTEMPTS)
            return transaction.outcome;
        nanosleep(&(struct timespec){.tv_nsec = attempts * attempts * 1000000}, NULL);
    }
}
