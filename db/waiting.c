/* Waiting for PostgreSQL. libpq's own waits have no end if the server is frozen: its kernel still
 * answers keepalives, and statement_timeout is the server's to enforce. */
#include "db/connection.h"

#include <poll.h>
#include <sys/socket.h>

void connection_await(Connection *connection)
{
    PGconn *pg = connection->pg;
    for (int unsent; (unsent = PQflush(pg)) > 0 || (unsent == 0 && PQisBusy(pg));) {
        struct pollfd socket = {PQsocket(pg), unsent ? POLLIN | POLLOUT : POLLIN};
        if (socket.fd < 0)
            return;
        /* To libpq, a socket that we have shut is a server that has gone. */
        if (poll(&socket, 1, QUIET_MS) == 0 && !pool_hears_server(connection->pool) &&
            poll(&socket, 1, 0) == 0)
            shutdown(socket.fd, SHUT_RDWR);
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
