/* Waiting for PostgreSQL. libpq's own waits have no end if the server is frozen: its kernel still
 * answers keepalives, and statement_timeout is the server's to enforce. */
#include "db/connection.h"

#include <poll.h>
#include <sys/socket.h>

void connection_await(Connection *connection)
{
    PGconn *pg = connection->pg;
    int64_t heard_at = pool_clock_ms();
    for (int unsent; (unsent = PQflush(pg)) > 0 || (unsent == 0 && PQisBusy(pg));) {
        struct pollfd socket = {PQsocket(pg), unsent ? POLLIN | POLLOUT : POLLIN};
        if (socket.fd < 0)
            return;
        if (poll(&socket, 1, QUIET_MS) != 0 || pool_hears_server(connection->pool))
            heard_at = pool_clock_ms();
        else if (pool_clock_ms() - heard_at >= connection->patience_ms && poll(&socket, 1, 0) == 0)
            shutdown(socket.fd, SHUT_RDWR); /* to libpq, that is a server that has gone */
        if (!PQconsumeInput(pg))
            return;
    }
}

PGresult *connection_next(Connection *connection)
{
    connection_await(connection);
    return PQgetResult(connection->pg);
}

PGresult *connection_outcome(Connection *connection, bool sent)
{
    PGresult *outcome = NULL;
    for (PGresult *next; sent && (next = connection_next(connection));) {
        if (outcome && PQresultStatus(outcome) == PGRES_FATAL_ERROR) {
            PQclear(next);
        } else {
            PQclear(outcome);
            outcome = next;
        }
        if (PQresultStatus(outcome) == PGRES_COPY_IN || PQstatus(connection->pg) != CONNECTION_OK)
            break;
    }
    return outcome;
}

PGresult *connection_run(Connection *connection, const char *sql)
{
    return connection_outcome(connection, PQsendQuery(connection->pg, sql));
}
