/* What the pool, the transaction wrapper and queries share. Private to db/. */
#pragma once

#include "db/db.h"
#include "statements.h"

#include <libpq-fe.h>
#include <setjmp.h>

enum { MOST_SHAPES = 100 };

/* After this long without a reply, a connection asks whether the server is there at all. */
enum { QUIET_MS = 2000 };

/* Long work can itself make the server slow to answer, and much is lost by giving it up. */
enum { PATIENCE_MS = 60 * 1000 };

typedef struct {
    StatementId id;
    uint64_t shape;
} PreparedShape;

typedef struct {
    PGconn *pg; /* NULL until it is needed, and after it is lost */
    Pool *pool;
    bool prepared[STATEMENT_COUNT];
    PreparedShape shapes[MOST_SHAPES];
    size_t shapes_count;
    bool in_use;
    int patience_ms; /* how long the server may be silent, until the connection is given back */
} Connection;

struct Db {
    Arena *arena;
    Connection *connection;
    jmp_buf abandon;
    const PGresult *failure; /* why it was abandoned; NULL if libpq gave no result */
    bool rehearsing;
};

extern const Error disk_full;

/* Waits for a free connection. NULL if none comes in time. */
Connection *pool_take(Pool *pool);
void pool_give_back(Pool *pool, Connection *connection);

/* Connects, unless connected. Returns false if it cannot, and PQerrorMessage says why. */
bool pool_connect(Pool *pool, Connection *connection);
void connection_close(Connection *connection);

int64_t pool_clock_ms(void);

/* Whether the server has answered a new connection just now, even to refuse it. */
bool pool_hears_server(Pool *pool);

/* Whether the server fell silent and still is. One caller at a time waits to find that out. */
bool pool_is_in_silence(Pool *pool);

/* Sends what libpq holds, and waits until PQgetResult would not. If the server falls silent, the
 * connection is lost. Never wait in libpq itself. */
void connection_await(Connection *connection);

/* As PQgetResult. */
PGresult *connection_next(Connection *connection);

/* The last result of a command, or its first failure. `sent` is what the PQsend function returned.
 */
PGresult *connection_outcome(Connection *connection, bool sent);

/* As PQexec. */
PGresult *connection_run(Connection *connection, const char *sql);

/* Call it with any longer statement_timeout for a write. */
void db_be_patient(Db *db);

/* Gives a result to the arena, and abandons the transaction if it is a failure. */
PGresult *db_check(Db *db, PGresult *result);

/* Takes the connection out of db_transact's hands, with its transaction still open. The work must
 * then return false, and the caller give the connection back. */
Connection *db_keep_connection(Db *db);

/* Runs SQL of our own, which may be several statements. Never pass it a user's text. */
PGresult *db_script(Db *db, const char *sql);
