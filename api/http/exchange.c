#include "api/http/exchange.h"

#include "api/http/admission.h"
#include "api/http/assets.h"
#include "api/http/clock.h"
#include "api/http/dispatch.h"
#include "api/http/login.h"
#include "api/log.h"
#include "core/base/forms.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum {
    REQUEST_MEMORY = 32 * KIB * KIB,
    MOST_DISCARDED = 8 * KIB * KIB, /* of a chunked body that is over its limit */
    ID_BYTES = 8,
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

typedef struct {
    Exchange *exchange;
    HeadReader *read;
    void *context;
} Head;

static void give_id(HttpRequest *http)
{
    unsigned char random[ID_BYTES];
    randombytes_buf(random, sizeof random);
    sodium_bin2hex(http->id, sizeof http->id, random, sizeof random);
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

static void log_exchange(const Exchange *exchange, const char *outcome, const char *cause)
{
    static const char *const methods[] = {"GET",    "HEAD",    "POST", "PUT", "PATCH",
                                          "DELETE", "OPTIONS", "-",    NULL};
    const HttpRequest *http = &exchange->http;
    log_line("%s %s %s %s %.1fms id=%s%s%s", address_name(http->client).text,
             text_index(http->method, methods) < 0 ? "(other)" : http->method, exchange->logged_as,
             outcome, (seconds_now() - exchange->began) * 1e3, http->id, cause ? " " : "",
             cause ? cause : "");
}

static void refuse_unread(Exchange *exchange, const Error *error)
{
    problem_respond(&exchange->http, error, &exchange->response);
    http_allow_any_origin(&exchange->response);
}

static void refuse_as_too_large(Exchange *exchange)
{
    refuse_unread(exchange, error_new(exchange->http.arena, ERROR_TOO_LARGE, "too_large",
                                      "This route takes a body of at most %zu bytes.",
                                      route_body_limit(exchange->match.route)));
}

static void refuse_as_busy(void *exchange)
{
    refuse_unread(exchange, &server_full);
}

static void guarded(Exchange *exchange, void (*step)(void *context), void *context)
{
    if (arena_guard(exchange->http.arena, step, context))
        return;
    problem_respond_exhausted(&exchange->response);
    http_allow_any_origin(&exchange->response);
}

/* A large body is kept outside the arena, whose cap it could nearly fill, and so that it can be let
 * go early. It is mapped, in small pages, so that only what has arrived costs memory: calloc may
 * clear the whole of a block at once. */
static void make_room_for_body(Exchange *exchange, size_t most)
{
    Buffer *body = &exchange->http.body;
    exchange->room = most;
    if (most <= UNCOUNTED_BYTES) {
        buffer_reserve(body, most);
        return;
    }
    void *pages = mmap(NULL, most + 1, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED)
        arena_exhausted(body->arena);
    madvise(pages, most + 1, MADV_NOHUGEPAGE);
    exchange->large_body = pages;
    *body = (Buffer){body->arena, exchange->large_body, .capacity = most + 1};
}

static void drop_body(Exchange *exchange)
{
    if (exchange->large_body)
        munmap(exchange->large_body, exchange->room + 1);
    exchange->large_body = NULL;
    exchange->http.body = (Buffer){.arena = exchange->http.arena};
}

static void find_sender(Exchange *exchange)
{
    const App *app = exchange->app;
    HttpRequest *http = &exchange->http;
    const char *id = proxies_find_request_id(app->proxies, http->peer, http->headers);
    if (id)
        snprintf(http->id, sizeof http->id, "%s", id);
    http->client = proxies_find_client(app->proxies, http->peer, http->headers);
    http->block = address_block(http->client);
    const Route *route = exchange->match.route;
    http->payer = payers_find(app->payers, login_credential(http), route && route->hashes_password,
                              http->block.text, exchange->began);
    connection_pass_to(http->connection, http->payer.name, http->block.text);
}

static void read_head(void *context)
{
    const Head *head = context;
    Exchange *exchange = head->exchange;
    HttpRequest *http = &exchange->http;
    head->read(http, head->context);
    exchange->match = router_match(exchange->app->routes, http);
    exchange->logged_as = name_for_log(exchange);
    find_sender(exchange);

    size_t limit = route_body_limit(exchange->match.route);
    const char *length = http_header(http, "Content-Length");
    size_t most = length                                   ? strtoull(length, NULL, 10)
                  : http_header(http, "Transfer-Encoding") ? limit
                                                           : 0;
    if (http_length_is_ambiguous(http))
        refuse_unread(exchange, &ambiguous_length);
    else if (most > limit)
        refuse_as_too_large(exchange);
    else
        make_room_for_body(exchange, most);
}

static void set_up(Exchange *exchange, Arena *arena, const App *app, HttpRequest opening)
{
    *exchange = (Exchange){app, seconds_now(), opening, .logged_as = "-"};
    exchange->http.arena = exchange->http.body.arena = arena;
    exchange->http.client = opening.peer;
    give_id(&exchange->http);
}

Exchange *exchange_begin(const App *app, HttpRequest opening, HeadReader *read, void *context)
{
    Arena *arena = arena_new(REQUEST_MEMORY);
    Exchange *exchange = arena ? arena_try_alloc(arena, sizeof *exchange) : NULL;
    if (!exchange) {
        arena_free(arena);
        return NULL;
    }
    set_up(exchange, arena, app, opening);
    app->traffic->in_hand++;
    connection_expect_body(opening.connection, exchange->began);
    guarded(exchange, read_head, &(Head){exchange, read, context});
    return exchange;
}

/* There is room for the whole body already, so adding to it cannot fail. */
bool exchange_receive(Exchange *exchange, const char *chunk, size_t size)
{
    exchange->received += size;
    bool unwanted = exchange->received > exchange->room || exchange->response.status;
    if (connection_receive(exchange->http.connection, size, unwanted, seconds_now())) {
        buffer_add(&exchange->http.body, chunk, size);
        return true;
    }
    drop_body(exchange);
    if (!unwanted)
        guarded(exchange, refuse_as_busy, exchange);
    return exchange->received <= exchange->room + MOST_DISCARDED;
}

static void answer(void *context)
{
    Exchange *exchange = context;
    if (exchange->received > exchange->room) {
        refuse_as_too_large(exchange);
        return;
    }
    const Error *error =
        admission_take_place(exchange->app, &exchange->http, exchange->match.route);
    if (error)
        refuse_unread(exchange, error);
    else
        dispatch(exchange->app, &exchange->http, &exchange->match, &exchange->response);
}

void exchange_answer(Exchange *exchange)
{
    if (!exchange->response.status)
        guarded(exchange, answer, exchange);
}

static void seal(Exchange *exchange)
{
    HttpResponse *response = &exchange->response;
    http_add_header(response, REQUEST_ID_HEADER, exchange->http.id);
    if (response->source) /* or nginx would hold it back until it had a bufferful */
        http_add_header(response, "X-Accel-Buffering", "no");
    for (size_t i = 0; i < COUNT_OF(security_headers); i++)
        http_add_header(response, security_headers[i].name, security_headers[i].value);

    char status[sizeof "-2147483648"];
    snprintf(status, sizeof status, "%d", response->status);
    log_exchange(exchange, status, response->cause);
    traffic_count_reply(exchange->app->traffic, response->status);
}

bool exchange_seal(Exchange *exchange)
{
    if (!connection_begin_reply(exchange->http.connection, exchange->response.length,
                                seconds_now()))
        return false;
    seal(exchange);
    return true;
}

void exchange_end(Exchange *exchange)
{
    HttpConnection *connection = exchange->http.connection;
    Traffic *traffic = exchange->app->traffic;
    Cut cut = connection_cut_for(connection);
    if (cut)
        log_exchange(exchange, "cut",
                     cut == CUT_TOO_SLOW ? "the client was too slow" : "to make room for others");
    drop_body(exchange);
    arena_free(exchange->http.arena);
    connection_finish(connection, seconds_now());
    traffic->in_hand--;
}

Buffer exchange_turn_away(Arena *arena, const App *app, Address peer)
{
    Exchange exchange;
    set_up(&exchange, arena, app, (HttpRequest){.method = "-", .peer = peer});
    refuse_as_busy(&exchange);
    seal(&exchange);

    const HttpResponse *response = &exchange.response;
    Buffer out = {.arena = arena};
    buffer_add_text(&out, "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n");
    for (size_t i = 0; i < response->headers_count; i++)
        buffer_add_text(&out, text_format(arena, "%s: %s\r\n", response->headers[i].name,
                                          response->headers[i].value));
    buffer_add_text(&out, text_format(arena, "Content-Length: %zu\r\n\r\n", response->length));
    buffer_add(&out, response->body, response->length);
    return out;
}
