#include "db/notices.h"

#include "db/connection.h"

#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { RECONNECT_MS = 500, FOR_EVER = -1, NO_SOCKET = -1 };

struct Notices {
    Pool *pool;
    Hearer hearer;
    const char *listen_sql;
    Connection connection;
    int stop; /* an eventfd */
    pthread_t thread;
};

/* Waits for the socket to have input, or for the time to pass. False if it is told to stop. */
static bool wait_for(const Notices *notices, int socket, int milliseconds)
{
    struct pollfd watched[] = {{notices->stop, POLLIN}, {socket, POLLIN}};
    poll(watched, COUNT_OF(watched), milliseconds);
    return !watched[0].revents;
}

static bool begin_listening(Notices *notices)
{
    if (!pool_connect(notices->pool, &notices->connection))
        return false;
    PGresult *result = connection_run(&notices->connection, notices->listen_sql);
    bool listening = PQresultStatus(result) == PGRES_COMMAND_OK;
    PQclear(result);
    return listening;
}

/* Returns true if the connection is lost, and false if it is told to stop. */
static bool relay(const Notices *notices)
{
    const Hearer *hearer = &notices->hearer;
    PGconn *pg = notices->connection.pg;
    hearer->hear(hearer->context, NULL);
    do {
        if (!PQconsumeInput(pg))
            return true;
        for (PGnotify *notice; (notice = PQnotifies(pg)); PQfreemem(notice))
            hearer->hear(hearer->context, notice->extra);
    } while (wait_for(notices, PQsocket(pg), FOR_EVER));
    return false;
}

static void *keep_listening(void *context)
{
    Notices *notices = context;
    bool first_try = true;
    do {
        bool lost = begin_listening(notices) ? relay(notices) : first_try;
        if (lost)
            notices->hearer.lose(notices->hearer.context, PQerrorMessage(notices->connection.pg));
        connection_close(&notices->connection);
        first_try = false;
    } while (wait_for(notices, NO_SOCKET, RECONNECT_MS));
    return NULL;
}

Notices *notices_start(Arena *arena, Pool *pool, Hearer hearer)
{
    Notices *notices = ARENA_NEW(arena, Notices, 1);
    *notices = (Notices){pool, hearer, text_format(arena, "LISTEN %s", hearer.channel)};
    notices->stop = eventfd(0, EFD_CLOEXEC);
    if (notices->stop < 0)
        return NULL;
    if (pthread_create(&notices->thread, NULL, keep_listening, notices) == 0)
        return notices;
    close(notices->stop);
    return NULL;
}

void notices_stop(Notices *notices)
{
    eventfd_write(notices->stop, 1);
    pthread_join(notices->thread, NULL);
    close(notices->stop);
}
