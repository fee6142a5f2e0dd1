#include "api/http/server.h"

#include "api/http/assets.h"
#include "api/http/dispatch.h"
#include "api/http/problem.h"
#include "api/log.h"
#include "core/base/forms.h"

#include <microhttpd.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_CONNECTIONS = 2000,
    SILENT_SECONDS = 30,
    DRAIN_SECONDS = 10,
    STREAM_DRAIN_MS = 1000,
    STREAM_BLOCK = 32 * KIB,
    MOST_FILE_BYTES =
        200 * KIB * KIB, /* of all the uploads in hand, which nobody has yet vouched for */
    REQUEST_MEMORY = 32 * KIB * KIB,
    THREAD_STACK = 2 * KIB * KIB,   /* jansson recurses 2,048 deep */
    MOST_DISCARDED = 8 * KIB * KIB, /* of a chunked body that is over its limit */
};

static const Pair security_headers[] = {
    {"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; "
                                "img-src 'self'; font-src 'self'; connect-src 'self'; "
                                "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
};

static const Error ambiguous_length =
    ERROR_OF(ERROR_MALFORMED, "ambiguous_length",
             "Send one Content-Length, or Transfer-Encoding: chunked, and not both.");

struct Server {
    const App *app;
    struct MHD_Daemon *daemon;
    atomic_size_t file_bytes;
    atomic_bool stopping;
};

/* One request, across the library's calls. It lives in its own arena. */
typedef struct {
    const App *app;
    struct MHD_Connection *connection;
    struct timespec began;
    HttpRequest http;
    Match match;
    const char *logged_as;
    size_t received;
    size_t file_bytes; /* its share of the server's */
    const char *chunk;
    size_t chunk_size;
    HttpResponse response;
} Exchange;

static enum MHD_Result add_pair(void *context, enum MHD_ValueKind kind, const char *name,
                                const char *value)
{
    (void)kind;
    Pairs *pairs = context;
    pairs->items[pairs->count++] = (Pair){name, value ? value : ""};
    return MHD_YES;
}

static Pairs collect(const Exchange *exchange, enum MHD_ValueKind kind)
{
    int count = MHD_get_connection_values(exchange->connection, kind, NULL, NULL);
    Pairs pairs = {ARENA_NEW(exchange->http.arena, Pair, (size_t)count), 0};
    MHD_get_connection_values(exchange->connection, kind, add_pair, &pairs);
    return pairs;
}

/* Only our own words and ids reach the log. Any other part of a URL could be a secret. */
static const char *name_for_log(const Exchange *exchange)
{
    const Match *match = &exchange->match;
    if (!match->route) {
        const EmbeddedFile *asset = match->allow ? NULL : asset_for(exchange->http.path);
        return asset ? text_format(exchange->http.arena, "/%s", asset->name) : "(no route)";
    }
    Pairs ids = {ARENA_NEW(exchange->http.arena, Pair, match->parameters.count), 0};
    for (size_t i = 0; i < match->parameters.count; i++)
        if (is_id(match->parameters.items[i].value))
            ids.items[ids.count++] = match->parameters.items[i];
    return path_fill(exchange->http.arena, match->route->path, ids, NULL);
}

static void refuse_unread(Exchange *exchange, const Error *error)
{
    problem_respond(exchange->http.arena, error, &exchange->response);
    http_allow_any_origin(&exchange->response);
}

static void refuse_as_too_large(Exchange *exchange)
{
    refuse_unread(exchange, error_new(exchange->http.arena, ERROR_TOO_LARGE, "too_large",
                                      "This route takes a body of at most %zu bytes.",
                                      route_body_limit(exchange->match.route)));
}

/* A file can be nearly as large as the arena's cap, so it is kept outside it. Its pages cost
 * nothing until they are written, so room for the most that may come saves growing it by copies. */
static void make_room_for_file(Buffer *body, size_t most)
{
    char *bytes = calloc(most + 1, 1);
    if (!bytes)
        arena_exhausted(body->arena);
    arena_defer(body->arena, free, bytes);
    *body = (Buffer){body->arena, bytes, .capacity = most + 1};
}

static void read_head(void *context)
{
    Exchange *exchange = context;
    HttpRequest *http = &exchange->http;
    http->headers = collect(exchange, MHD_HEADER_KIND);
    http->query = collect(exchange, MHD_GET_ARGUMENT_KIND);
    http->client = proxies_find_client(exchange->app->proxies, http->peer, http->headers);
    http->block = address_block(http->client);
    http->socket = MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
                       ->connect_fd;
    exchange->match = router_match(exchange->app->routes, http);
    exchange->logged_as = name_for_log(exchange);

    const Route *route = exchange->match.route;
    const char *length = http_header(http, "Content-Length");
    size_t most = length ? strtoull(length, NULL, 10) : route_body_limit(route);
    if (http_length_is_ambiguous(http))
        refuse_unread(exchange, &ambiguous_length);
    else if (most > route_body_limit(route))
        refuse_as_too_large(exchange);
    else if (route && route->takes_file)
        make_room_for_file(&http->body, most);
    else if (length)
        buffer_reserve(&http->body, most);
}

static void read_chunk(void *context)
{
    Exchange *exchange = context;
    buffer_add(&exchange->http.body, exchange->chunk, exchange->chunk_size);
}

static void refuse_as_busy(void *context)
{
    refuse_unread(context, &lane_full);
}

static void answer(void *context)
{
    Exchange *exchange = context;
    if (exchange->received > route_body_limit(exchange->match.route))
        refuse_as_too_large(exchange);
    else
        dispatch(exchange->app, &exchange->http, &exchange->match, &exchange->response);
}

static void guarded(Exchange *exchange, void (*step)(void *exchange))
{
    if (arena_guard(exchange->http.arena, step, exchange))
        return;
    problem_respond_exhausted(&exchange->response);
    http_allow_any_origin(&exchange->response);
}

static void log_exchange(const Exchange *exchange)
{
    static const char *const methods[] = {"GET",   "HEAD",   "POST",    "PUT",
                                          "PATCH", "DELETE", "OPTIONS", NULL};
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double milliseconds = (double)(now.tv_sec - exchange->began.tv_sec) * 1e3 +
                          (double)(now.tv_nsec - exchange->began.tv_nsec) / 1e6;
    const char *method = exchange->http.method;
    const char *cause = exchange->response.cause;
    log_line("%s %s %s %d %.1fms%s%s", address_name(exchange->http.client).text,
             text_index(method, methods) < 0 ? "(other)" : method, exchange->logged_as,
             exchange->response.status, milliseconds, cause ? " " : "", cause ? cause : "");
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
    if (response->source && !text_equal(exchange->http.method, "HEAD"))
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK, read_source,
                                                 response->source, NULL);
    return MHD_create_response_from_buffer(response->length, (void *)response->body,
                                           MHD_RESPMEM_PERSISTENT);
}

static enum MHD_Result send_response(const Server *server, const Exchange *exchange)
{
    const HttpResponse *response = &exchange->response;
    log_exchange(exchange);
    traffic_count_reply(server->app->traffic, response->status);
    struct MHD_Response *sent = response_body(exchange);
    if (!sent)
        return MHD_NO;
    for (size_t i = 0; i < response->headers_count; i++)
        MHD_add_response_header(sent, response->headers[i].name, response->headers[i].value);
    for (size_t i = 0; i < COUNT_OF(security_headers); i++)
        MHD_add_response_header(sent, security_headers[i].name, security_headers[i].value);
    if (server->stopping)
        MHD_add_response_header(sent, "Connection", "close");
    enum MHD_Result result =
        MHD_queue_response(exchange->connection, (unsigned)response->status, sent);
    MHD_destroy_response(sent);
    return result;
}

static Exchange *exchange_new(Server *server, struct MHD_Connection *connection, const char *method,
                              const char *path)
{
    Arena *arena = arena_new(REQUEST_MEMORY);
    Exchange *exchange = arena ? arena_try_alloc(arena, sizeof *exchange) : NULL;
    if (!exchange) {
        arena_free(arena);
        return NULL;
    }
    Address peer = address_of_socket(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    *exchange = (Exchange){
        .app = server->app,
        .connection = connection,
        .http = {arena, method, path, .body = {.arena = arena}, .peer = peer, .client = peer},
        .logged_as = "-",
    };
    clock_gettime(CLOCK_MONOTONIC, &exchange->began);
    server->app->traffic->in_hand++;
    return exchange;
}

static void take_chunk(Server *server, Exchange *exchange)
{
    const Route *route = exchange->match.route;
    if (route && route->takes_file) {
        exchange->file_bytes += exchange->chunk_size;
        server->file_bytes += exchange->chunk_size;
        if (server->file_bytes > MOST_FILE_BYTES) {
            guarded(exchange, refuse_as_busy);
            return;
        }
    }
    guarded(exchange, read_chunk);
}

/* Called for the head, for each part of the body, and once more at the end. A reply can be queued
 * only on the first call, which closes the connection, or on the last. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *chunk, size_t *chunk_size, void **state)
{
    (void)version;
    Server *server = context;
    Exchange *exchange = *state;
    if (!exchange) {
        exchange = *state = exchange_new(server, connection, method, path);
        if (!exchange)
            return MHD_NO;
        guarded(exchange, read_head);
        return exchange->response.status ? send_response(server, exchange) : MHD_YES;
    }
    if (*chunk_size) {
        exchange->chunk = chunk;
        exchange->chunk_size = *chunk_size;
        exchange->received += *chunk_size;
        *chunk_size = 0;
        size_t limit = route_body_limit(exchange->match.route);
        if (exchange->received <= limit && !exchange->response.status)
            take_chunk(server, exchange);
        return exchange->received > limit + MOST_DISCARDED ? MHD_NO : MHD_YES;
    }
    if (!exchange->response.status)
        guarded(exchange, answer);
    return send_response(server, exchange);
}

static void on_finished(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode how)
{
    (void)connection;
    (void)how;
    Server *server = context;
    const Exchange *exchange = *state;
    if (!exchange)
        return;
    server->file_bytes -= exchange->file_bytes;
    arena_free(exchange->http.arena);
    *state = NULL;
    server->app->traffic->in_hand--;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode what)
{
    (void)connection;
    (void)state;
    const Server *server = context;
    server->app->traffic->connections += what == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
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

Server *server_start(Arena *arena, const App *app, int socket)
{
    Server *server = ARENA_NEW(arena, Server, 1);
    server->app = app;
    allow_more_files();
    // clang-format off
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
        0, NULL, NULL, on_request, server,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_NOTIFY_COMPLETED, on_finished, server,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK,
        MHD_OPTION_END);
    // clang-format on
    return server->daemon ? server : NULL;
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

void server_stop(Server *server)
{
    server->stopping = true;
    MHD_socket socket = MHD_quiesce_daemon(server->daemon);
    if (socket != MHD_INVALID_SOCKET)
        shutdown(socket, SHUT_RDWR);
    drain(server);
    MHD_stop_daemon(server->daemon);
    if (socket != MHD_INVALID_SOCKET)
        close(socket);
}
