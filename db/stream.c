#include "db/stream.h"

#include "db/query.h"

struct DbStream {
    Pool *pool;
    Connection *connection; /* NULL once it has been given back */
    PGresult *row;
    bool row_is_new;
    DbWork start;
    void *context;
};

/* Closing the connection is the one way to stop a query that is still sending. */
static void give_back(DbStream *stream)
{
    if (!stream->connection)
        return;
    if (PQresultStatus(stream->row) == PGRES_TUPLES_OK)
        PQclear(connection_next(stream->connection));
    else
        connection_close(stream->connection);
    pool_give_back(stream->pool, stream->connection);
    stream->connection = NULL;
}

static void release(void *owned)
{
    DbStream *stream = owned;
    give_back(stream);
    PQclear(stream->row);
}

/* The first row is fetched now, so that a query that cannot begin gets a proper refusal. */
static bool begin(Db *db, void *context)
{
    DbStream *stream = context;
    db_script(db, "SET LOCAL statement_timeout = '30min'");
    if (!stream->start(db, stream->context))
        return false;
    PGresult *first = connection_next(db->connection);
    ExecStatusType status = PQresultStatus(first);
    if (status != PGRES_SINGLE_TUPLE && status != PGRES_TUPLES_OK)
        db_check(db, first);
    stream->row = first;
    stream->row_is_new = true;
    stream->connection = db_keep_connection(db);
    return false;
}

DbOutcome stream_open(Pool *pool, Arena *arena, DbWork start, void *context, DbStream **stream)
{
    DbStream *opening = ARENA_NEW(arena, DbStream, 1);
    *opening = (DbStream){pool, .start = start, .context = context};
    arena_defer(arena, release, opening);
    DbOutcome outcome = db_transact(pool, arena, DB_READ, begin, opening);
    *stream = opening->connection ? opening : NULL;
    return outcome;
}

StreamStep stream_next(DbStream *stream, const char **text, size_t *length)
{
    if (!stream->row_is_new && stream->connection) {
        PQclear(stream->row);
        stream->row = connection_next(stream->connection);
    }
    stream->row_is_new = false;
    ExecStatusType status = PQresultStatus(stream->row);
    if (status == PGRES_SINGLE_TUPLE) {
        *text = PQgetvalue(stream->row, 0, 0);
        *length = (size_t)PQgetlength(stream->row, 0, 0);
        return STREAM_ROW;
    }
    give_back(stream);
    const char *cause = PQresultErrorField(stream->row, PG_DIAG_MESSAGE_PRIMARY);
    *text = cause ? cause : "the database was lost";
    return status == PGRES_TUPLES_OK ? STREAM_END : STREAM_BROKEN;
}

bool stream_take_place(Db *db, const char *reader, int most)
{
    return PQntuples(QUERY(db, stream_take_place, .reader = reader, .most = sql_int(db, most))) > 0;
}
