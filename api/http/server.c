#include "api/http/server.h"

#include "api/http/clock.h"
#include "api/http/exchange.h"
#include "api/http/warden.h"

#include <microhttpd.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    /* Past its own limit the library hangs up. It counts those that are cut and not yet closed. */
    LIBRARY_CONNECTIONS = 2 * MOST_CONNECTIONS,
    DRAIN_SECONDS = 10,
    STREAM_DRAIN_MS = 1000,
    STREAM_BLOCK = 32 * KIB,
    THREAD_STACK = 2 * KIB * KIB, /* jansson recurses 2,048 deep */
};

struct Server {
    const App *app;
    Warden *warden;
    struct MHD_Daemon *daemon;
    atomic_bool stopping;
};

static enum MHD_Result add_pair(void *context, enum MHD_ValueKind kind, const char *name,
                                const char *value)
{
    (void)kind;
    Pairs *pairs = context;
    pairs->items[pairs->count++] = (Pair){name, value ? value : ""};
    return MHD_YES;
}

static Pairs collect(Arena *arena, struct MHD_Connection *connection, enum MHD_ValueKind kind)
{
    int count = MHD_get_connection_values(connection, kind, NULL, NULL);
    Pairs pairs = {ARENA_NEW(arena, Pair, (size_t)count), 0};
    MHD_get_connection_values(connection, kind, add_pair, &pairs);
    return pairs;
}

static void read_head(HttpRequest *http, void *connection)
{
    http->headers = collect(http->arena, connection, MHD_HEADER_KIND);
    http->query = collect(http->arena, connection, MHD_GET_ARGUMENT_KIND);
}

static Address peer_of(struct MHD_Connection *connection)
{
    return address_of_socket(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static ssize_t read_source(void *source, uint64_t position, char *into, size_t room)
{
    (void)position;
    BodyState state;
    size_t length = body_source_read(source, into, room, &state);
    if (length)
        return (ssize_t)length;
    return state == BODY_WHOLE ? MHD_CONTENT_READER_END_OF_STREAM
                               : MHD_CONTENT_READER_END_WITH_ERROR;
}

/* Nothing is copied: the arena outlives the sending. The library would give HEAD a stray chunk. */
static struct MHD_Response *response_body(const Exchange *exchange)
{
    const HttpResponse *response = &exchange->response;
    uint64_t length = response->source_length ? response->source_length : MHD_SIZE_UNKNOWN;
    if (response->source && !text_equal(exchange->http.method, "HEAD"))
        return MHD_create_response_from_callback(length, STREAM_BLOCK, read_source,
                                                 response->source, NULL);
    return MHD_create_response_from_buffer(response->length, (void *)response->body,
                                           MHD_RESPMEM_PERSISTENT);
}

static enum MHD_Result send_response(const Server *server, struct MHD_Connection *connection,
                                     Exchange *exchange)
{
    const HttpResponse *response = &exchange->response;
    struct MHD_Response *sent = exchange_seal(exchange) ? response_body(exchange) : NULL;
    if (!sent)
        return MHD_NO;
    for (size_t i = 0; i < response->headers_count; i++)
        MHD_add_response_header(sent, response->headers[i].name, response->headers[i].value);
    if (server->stopping)
        MHD_add_response_header(sent, "Connection", "close");
    enum MHD_Result result = MHD_queue_response(connection, (unsigned)response->status, sent);
    MHD_destroy_response(sent);
    return result;
}

static Exchange *begin(const Server *server, struct MHD_Connection *connection, const char *method,
                       const char *path)
{
    HttpRequest opening = {
        .method = method,
        .path = path,
        .peer = peer_of(connection),
        .socket = socket_of(connection),
        .connection =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context,
    };
    return opening.connection ? exchange_begin(server->app, opening, read_head, connection) : NULL;
}

/* Called for the head, for each part of the body, and once more at the end. A reply can be queued
 * only on the first call, which closes the connection, or on the last. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *chunk, size_t *chunk_size, void **state)
{
    (void)version;
    const Server *server = context;
    Exchange *exchange = *state;
    if (!exchange) {
        exchange = *state = begin(server, connection, method, path);
        if (!exchange)
            return MHD_NO;
        return exchange->response.status ? send_response(server, connection, exchange) : MHD_YES;
    }
    if (*chunk_size) {
        size_t size = *chunk_size;
        *chunk_size = 0;
        return exchange_receive(exchange, chunk, size) ? MHD_YES : MHD_NO;
    }
    exchange_answer(exchange);
    return send_response(server, connection, exchange);
}

static void on_finished(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode how)
{
    (void)context;
    (void)connection;
    (void)how;
    if (*state)
        exchange_end(*state);
    *state = NULL;
}

/* The library closes a socket only after it has told us, so the warden never holds a stale one. */
static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode what)
{
    const Server *server = context;
    if (what == MHD_CONNECTION_NOTIFY_STARTED) {
        server->app->traffic->connections++;
        *state = connection_opened(warden_connections(server->warden), socket_of(connection),
                                   address_block(peer_of(connection)).text, seconds_now());
    } else {
        server->app->traffic->connections--;
        if (*state)
            connection_closed(*state);
    }
}

/* The library would turn %2F into a slash, and cut the path at %00, before we could route it. */
static size_t leave_escaped(void *context, struct MHD_Connection *connection, char *text)
{
    (void)context;
    (void)connection;
    return strlen(text);
}

/* The usual soft limit on open files is below MOST_CONNECTIONS. */
static void allow_more_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

/* The library is given no timeout. It would spare a client that drips, and cut one that is steadily
 * reading what the kernel has buffered. */
Server *server_start(Arena *arena, const App *app, int socket)
{
    Server *server = ARENA_NEW(arena, Server, 1);
    server->app = app;
    allow_more_files();
    server->warden = warden_start(arena, app);
    if (!server->warden)
        return NULL;
    // clang-format off
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
        0, NULL, NULL, on_request, server,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_NOTIFY_COMPLETED, on_finished, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)LIBRARY_CONNECTIONS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK,
        MHD_OPTION_END);
    // clang-format on
    if (server->daemon)
        return server;
    warden_stop(server->warden);
    return NULL;
}

/* A stream whose client has stopped reading cannot be ended cleanly, and loses nothing by a cut. */
static void drain(Server *server)
{
    enum { POLL_MS = 10 };
    Audience *audience = server->app->audience;
    audience_dismiss(audience);
    for (int waited = 0; waited < DRAIN_SECONDS * 1000; waited += POLL_MS) {
        int in_hand = server->app->traffic->in_hand;
        if (in_hand <= (waited < STREAM_DRAIN_MS ? 0 : audience_size(audience)))
            return;
        nanosleep(&(struct timespec){.tv_nsec = POLL_MS * 1000000}, NULL);
    }
}

/* The library waits for every thread, and one that got its turn now would commit with no reply. */
static void close_lanes(const App *app)
{
    lane_close(app->password_lane);
    lane_close(app->counting_lane);
    lane_close(app->heavy_lane);
    lane_close(app->bulk_lane);
}

void server_stop(Server *server)
{
    server->stopping = true;
    MHD_socket socket = MHD_quiesce_daemon(server->daemon);
    if (socket != MHD_INVALID_SOCKET)
        shutdown(socket, SHUT_RDWR);
    drain(server);
    close_lanes(server->app);
    MHD_stop_daemon(server->daemon);
    warden_stop(server->warden);
    if (socket != MHD_INVALID_SOCKET)
        close(socket);
}
