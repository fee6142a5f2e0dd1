#include "db/pool.h"

#include "db/connection.h"
#include "db/disk.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WAIT_SECONDS = 5, CONNECT_MS = 5000, BETWEEN_PINGS_MS = 1000 };

const Error disk_full = {
    ERROR_UNAVAILABLE,
    "disk_full",
    "The server's disk is full, so nothing was changed. Ask whoever runs the server to make room.",
    .retry_after = 60,
};

/* The URL comes last, so that it can override these. Without keepalives, a connection that only
 * listens would not learn that its server had vanished. */
static const char *const keywords[] = {"connect_timeout",
                                       "tcp_user_timeout",
                                       "keepalives_idle",
                                       "keepalives_interval",
                                       "application_name",
                                       "dbname",
                                       NULL};
#define VALUES_FOR(pool) ((const char *[]){"5", "20000", "30", "5", "adjutant", (pool)->url, NULL})

/* Set after connecting, so that they hold whatever options the URL has. A parallel plan takes cores
 * from other requests, and by miscounting its rows it can beat a walk of an index on paper. The
 * default page cost is a spinning disk's, and would have small tables scanned for each row. */
static const char session_settings[] = "SET client_encoding = 'UTF8';"
                                       "SET timezone = 'UTC';"
                                       "SET datestyle = 'ISO, YMD';"
                                       "SET standard_conforming_strings = on;"
                                       "SET client_min_messages = error;"
                                       "SET jit = off;"
                                       "SET max_parallel_workers_per_gather = 0;"
                                       "SET random_page_cost = 1.1;"
                                       "SET statement_timeout = '15s';"
                                       "SET lock_timeout = '5s';"
                                       "SET idle_in_transaction_session_timeout = '30s'";

struct Pool {
    char *url;
    int disk; /* -1 unless the database is the private cluster */
    _Atomic int64_t heard_at;
    _Atomic int64_t silent_until; /* when to ask again; 0 while the server answers */
    pthread_mutex_t mutex;
    pthread_cond_t freed;
    size_t size;
    Connection connections[];
};

/* A bare @ or / in a password makes libpq take the rest of it for the host or the database. */
static bool has_stray_at_sign(const char *url)
{
    if (!text_starts_with(url, "postgresql://") && !text_starts_with(url, "postgres://"))
        return false;
    const char *rest = strstr(url, "//") + 2;
    size_t login = strcspn(rest, "@/");
    if (rest[login] == '@')
        rest += login + 1;
    return rest[strcspn(rest, "@?")] == '@';
}

bool pool_url_is_valid(const char *url)
{
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool valid = options != NULL && !has_stray_at_sign(url);
    /* With the host forgotten, the password stands where the port should. */
    for (const PQconninfoOption *option = options; valid && option->keyword; option++)
        if (text_equal(option->keyword, "port") && option->val)
            valid = !option->val[strspn(option->val, "0123456789,")];
    PQconninfoFree(options);
    return valid;
}

Pool *pool_new(const char *url, size_t size)
{
    Pool *pool = calloc(1, sizeof *pool + size * sizeof(Connection));
    if (!pool)
        return NULL;
    pool->url = strdup(url);
    if (!pool->url) {
        free(pool);
        return NULL;
    }
    pool->size = size;
    pool->disk = -1;
    pthread_mutex_init(&pool->mutex, NULL);
    pthread_cond_init(&pool->freed, NULL);
    return pool;
}

void pool_watch_disk(Pool *pool, int directory)
{
    pool->disk = directory;
}

const Error *pool_lacks_room(const Pool *pool)
{
    return pool->disk >= 0 && disk_is_full(pool->disk) ? &disk_full : NULL;
}

PoolUse pool_use(Pool *pool)
{
    uint64_t room = pool->disk >= 0 ? disk_free_bytes(pool->disk) : UINT64_MAX;
    PoolUse use = {.size = (int)pool->size, .free_disk = {room != UINT64_MAX, (double)room}};
    pthread_mutex_lock(&pool->mutex);
    for (size_t i = 0; i < pool->size; i++)
        use.in_use += pool->connections[i].in_use;
    pthread_mutex_unlock(&pool->mutex);
    return use;
}

void pool_free(Pool *pool)
{
    if (!pool)
        return;
    for (size_t i = 0; i < pool->size; i++)
        connection_close(&pool->connections[i]);
    pthread_cond_destroy(&pool->freed);
    pthread_mutex_destroy(&pool->mutex);
    free(pool->url);
    free(pool);
}

/* Always the first, so that a quiet server opens few. */
static Connection *first_free(Pool *pool)
{
    for (size_t i = 0; i < pool->size; i++)
        if (!pool->connections[i].in_use)
            return &pool->connections[i];
    return NULL;
}

Connection *pool_take(Pool *pool)
{
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_sec += WAIT_SECONDS;

    pthread_mutex_lock(&pool->mutex);
    Connection *connection = first_free(pool);
    for (int timed_out = 0; !connection && !timed_out; connection = first_free(pool))
        timed_out = pthread_cond_clockwait(&pool->freed, &pool->mutex, CLOCK_MONOTONIC, &deadline);
    if (connection)
        connection->in_use = true;
    pthread_mutex_unlock(&pool->mutex);
    return connection;
}

void pool_give_back(Pool *pool, Connection *connection)
{
    connection->patience_ms = 0;
    if (connection->pg && PQtransactionStatus(connection->pg) != PQTRANS_IDLE)
        PQclear(connection_run(connection, "ROLLBACK"));
    if (connection->pg && PQtransactionStatus(connection->pg) != PQTRANS_IDLE)
        connection_close(connection);

    pthread_mutex_lock(&pool->mutex);
    connection->in_use = false;
    pthread_cond_signal(&pool->freed);
    pthread_mutex_unlock(&pool->mutex);
}

static void ignore_notice(void *context, const char *message)
{
    (void)context;
    (void)message;
}

int64_t pool_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool ping(Pool *pool)
{
    bool heard = PQpingParams(keywords, VALUES_FOR(pool), true) != PQPING_NO_RESPONSE;
    pool->heard_at = heard ? pool_clock_ms() : 0;
    pool->silent_until = heard ? 0 : pool_clock_ms() + BETWEEN_PINGS_MS;
    return heard;
}

bool pool_hears_server(Pool *pool)
{
    return pool_clock_ms() < pool->heard_at + BETWEEN_PINGS_MS || ping(pool);
}

bool pool_is_in_silence(Pool *pool)
{
    int64_t until = pool->silent_until;
    if (!until)
        return false;
    int64_t now = pool_clock_ms();
    return now < until ||
           !atomic_compare_exchange_strong(&pool->silent_until, &until, now + CONNECT_MS) ||
           !ping(pool);
}

bool pool_connect(Pool *pool, Connection *connection)
{
    if (connection->pg)
        return true;
    int64_t began = pool_clock_ms();
    connection->pool = pool;
    connection->pg = PQconnectdbParams(keywords, VALUES_FOR(pool), true);
    if (PQstatus(connection->pg) != CONNECTION_OK) {
        if (pool_clock_ms() - began > QUIET_MS)
            pool->silent_until = pool_clock_ms() + BETWEEN_PINGS_MS;
        return false;
    }
    PQsetnonblocking(connection->pg, true);
    PQsetNoticeProcessor(connection->pg, ignore_notice, NULL);
    PGresult *result = connection_run(connection, session_settings);
    bool ready = PQresultStatus(result) == PGRES_COMMAND_OK;
    PQclear(result);
    return ready;
}

void connection_close(Connection *connection)
{
    PQfinish(connection->pg);
    connection->pg = NULL;
    memset(connection->prepared, 0, sizeof connection->prepared);
    connection->shapes_count = 0;
}
