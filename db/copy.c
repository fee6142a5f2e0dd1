#include "db/copy.h"

#include "db/statement.h"

#include <string.h>

enum { PIECE = 64 * 1024 };

/* COPY takes a backslash before any character to mean that character. */
static void add_value(Buffer *rows, const char *value)
{
    while (*value) {
        size_t plain = strcspn(value, "\\\t\n\r");
        buffer_add(rows, value, plain);
        value += plain;
        if (*value)
            buffer_add(rows, (char[]){'\\', *value++}, 2);
    }
}

void copy_row(Buffer *rows, const char *const *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (values[i])
            add_value(rows, values[i]);
        else
            buffer_add_text(rows, "\\N");
        buffer_add_char(rows, i + 1 < count ? '\t' : '\n');
    }
}

/* Nothing here can leave by longjmp, so the connection is never abandoned in the middle of a COPY.
 * A failure to send shows in the result. */
static PGresult *send_rows(Connection *connection, const Buffer *rows)
{
    PGconn *pg = connection->pg;
    bool sent = true;
    for (size_t at = 0; sent && at < rows->length; at += PIECE) {
        size_t left = rows->length - at;
        sent = PQputCopyData(pg, rows->bytes + at, left < PIECE ? (int)left : PIECE) == 1;
        connection_await(connection);
    }
    if (PQputCopyEnd(pg, sent ? NULL : "the rows could not be sent") != 1 &&
        PQstatus(pg) != CONNECTION_OK)
        return NULL;
    return connection_outcome(connection, true);
}

void db_copy(Db *db, StatementId id, Buffer *rows)
{
    if (!rows->length)
        return;
    PGconn *pg = db->connection->pg;
    int sent = PQsendQueryPrepared(pg, db_prepare(db, id, NULL), 0, NULL, NULL, NULL, 0);
    PGresult *result = connection_outcome(db->connection, sent);
    if (PQresultStatus(result) == PGRES_COPY_IN) {
        PQclear(result);
        result = send_rows(db->connection, rows);
    }
    db_check(db, result);
    buffer_clear(rows);
}
