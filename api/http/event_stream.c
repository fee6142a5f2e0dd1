#include "api/http/event_stream.h"

#include "api/http/access.h"
#include "api/http/clock.h"
#include "api/log.h"

#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEARTBEAT_SECONDS = 15, /* well inside the silence that this server, or a proxy, will bear */
    RETRY_SECONDS = 1,      /* for a client that has lost us, and for us without the database */
    BATCH_MESSAGES = 50,
    BATCH_BYTES = 64 * KIB,
    READING_MEMORY = 64 * KIB * KIB,
    LONGEST_ID = 9,
    MOST_STREAMS_EACH = 512,
};

#define EVENT_STREAM "text/event-stream"

const char *const event_stream_types[] = {EVENT_STREAM, NULL};

static const Error too_many_streams = {
    ERROR_UNAVAILABLE,
    "too_many_streams",
    "Too many people are following battles here just now. Try again in a moment.",
    .retry_after = 10,
};
static const Error over_share = {
    ERROR_TOO_OFTEN,
    "too_many_streams",
    "Too many battles are being followed from here. Close some, and try again.",
    .retry_after = 10,
};
static const Error logged_out =
    ERROR_OF(ERROR_UNAUTHENTICATED, "login_needed", "You have been logged out.");
static const Error too_large =
    ERROR_OF(ERROR_TOO_LARGE, "too_large", "This needs more memory than one request may use.");

typedef struct {
    Request request; /* as it began */
    HttpRequest http;
    MessageFinder *find;
    Follower *follower;
    double heartbeat_at; /* 0 until the client has been greeted */
} EventStream;

typedef struct {
    const EventStream *stream;
    int after;
    Arena *arena;
    const Error *error;
    Messages messages;
    Buffer text;
    size_t written; /* of the messages */
} Reading;

/* A login that has ended would otherwise go on as a stranger, and the page not know it. */
static bool find_messages(Db *db, void *context)
{
    Reading *reading = context;
    const EventStream *stream = reading->stream;
    HttpRequest http = stream->http;
    http.arena = reading->arena;
    Request request = {
        http.arena, stream->request.app, &http, stream->request.route, stream->request.parameters,
        .db = db};
    reading->error = access_check(&request);
    if (!reading->error && stream->request.caller.token && !request.caller.token)
        reading->error = &logged_out;
    if (!reading->error)
        reading->error = stream->find(&request, reading->after, BATCH_MESSAGES, &reading->messages);
    return true;
}

static void read_messages(void *context)
{
    Reading *reading = context;
    DbOutcome outcome = db_transact(reading->stream->request.app->pool, reading->arena, DB_READ,
                                    find_messages, reading);
    if (outcome.error)
        reading->error = outcome.error;
    if (outcome.error && outcome.error->kind != ERROR_UNAVAILABLE)
        log_line("A stream failed: %s", outcome.cause);
    while (!reading->error && reading->written < reading->messages.count &&
           reading->text.length < BATCH_BYTES) {
        const Message *message = &reading->messages.items[reading->written++];
        buffer_add_text(&reading->text, text_format(reading->arena, "id: %d\ndata: %s\n\n",
                                                    message->id, message->line));
    }
}

/* Each reading has an arena of its own, so a stream does not grow with its age. */
static Bulletin *read_bulletin(void *stream, int after)
{
    Arena *arena = arena_new(READING_MEMORY);
    if (!arena)
        return NULL;
    Reading reading = {stream, after, arena, .text = {.arena = arena}};
    if (!arena_guard(arena, read_messages, &reading))
        reading = (Reading){.error = &too_large};
    Bulletin *bulletin = bulletin_new(buffer_text(&reading.text), reading.text.length);
    if (bulletin) {
        size_t written = reading.written;
        bulletin->error = reading.error;
        bulletin->takes_part = reading.messages.takes_part;
        bulletin->last = written ? reading.messages.items[written - 1].id : after;
        bulletin->more = written == BATCH_MESSAGES || written < reading.messages.count;
    }
    arena_free(arena);
    return bulletin;
}

static void drop(void *bulletin)
{
    bulletin_drop(bulletin);
}

static void say(EventStream *stream, const char *text, size_t length, Buffer *out)
{
    buffer_add(out, text, length);
    stream->heartbeat_at = seconds_now() + HEARTBEAT_SECONDS;
}

/* A browser never reconnects after a 503, so a stream outlasts the database's absence. Its next
 * heartbeat, which is followed by a reading, just comes sooner. */
static BodyState pass_on(EventStream *stream, const Bulletin *bulletin, Buffer *out)
{
    if (bulletin->error && bulletin->error->kind != ERROR_UNAVAILABLE)
        return BODY_WHOLE;
    double soon = seconds_now() + RETRY_SECONDS;
    if (bulletin->error && soon < stream->heartbeat_at)
        stream->heartbeat_at = soon;
    if (bulletin->length)
        say(stream, bulletin->text, bulletin->length, out);
    return BODY_GOES_ON;
}

static BodyState write_more(void *context, Buffer *out)
{
    static const char heartbeat[] = ":\n\n";
    EventStream *stream = context;
    if (!stream->heartbeat_at) {
        const char *greeting =
            text_format(out->arena, "retry: %d\n: open\n\n", RETRY_SECONDS * 1000);
        say(stream, greeting, strlen(greeting), out);
        return BODY_GOES_ON;
    }
    double left_ms = ceil((stream->heartbeat_at - seconds_now()) * 1000);
    Bulletin *bulletin;
    Heard heard = follower_wait(stream->follower, left_ms > 0 ? (int)left_ms : 0, &bulletin);
    arena_defer(out->arena, drop, bulletin);
    if (heard == HEARD_THE_END)
        return BODY_WHOLE;
    BodyState state = heard == HEARD_NEWS ? pass_on(stream, bulletin, out) : BODY_GOES_ON;
    if (!out->length && seconds_now() >= stream->heartbeat_at)
        say(stream, heartbeat, sizeof heartbeat - 1, out);
    return state;
}

bool event_stream_is_wanted(const Request *request)
{
    static const char *const offered[] = {"application/json", EVENT_STREAM, NULL};
    return http_preferred_type(request->http, offered) == 1;
}

static const Error *read_last_id(const Request *request, int *after)
{
    const char *id = http_header(request->http, LAST_EVENT_HEADER);
    if (!id || !*id)
        return NULL;
    if (strlen(id) > LONGEST_ID || id[strspn(id, "0123456789")])
        return error_in_parameter(request->arena, LAST_EVENT_HEADER,
                                  "This is not an `id` that this stream gave.");
    *after = (int)strtol(id, NULL, 10);
    return NULL;
}

/* A reading past the last message shows whether the caller is refused, while a status can say so.
 */
static const Error *vet(EventStream *stream, bool *takes_part)
{
    Bulletin *bulletin = read_bulletin(stream, INT_MAX);
    if (!bulletin)
        return &too_many_streams;
    const Error *error = bulletin->error;
    *takes_part = bulletin->takes_part;
    bulletin_drop(bulletin);
    return error;
}

static const Error *join(EventStream *stream, Interest interest)
{
    const Request *request = &stream->request;
    const App *app = request->app;
    HttpConnection *connection = request->http->connection;
    size_t share = app->limited ? MOST_STREAMS_EACH : SIZE_MAX;
    if (!connection_begin_stream(connection, share, interest.takes_part))
        return &over_share;
    stream->follower = audience_join(app->audience, request->arena, interest);
    if (!stream->follower && app->limited && connection_displace_stream(connection)) {
        interest.displaces = true;
        stream->follower = audience_join(app->audience, request->arena, interest);
    }
    return stream->follower ? NULL : &too_many_streams;
}

const Error *event_stream_begin(const Request *request, MessageFinder *find, int after,
                                HttpResponse *response)
{
    EventStream *stream = ARENA_NEW(request->arena, EventStream, 1);
    *stream = (EventStream){*request, *request->http, find};
    Interest interest = {
        .topic = request->parameters.items[0].value,
        .who = request->caller.token,
        .after = after,
        .socket = request->http->socket,
        .read = read_bulletin,
        .context = stream,
    };
    const Error *error = read_last_id(request, &interest.after);
    if (!error)
        error = vet(stream, &interest.takes_part);
    if (!error)
        error = join(stream, interest);
    if (error)
        return error;

    *response = (HttpResponse){.status = 200};
    http_add_header(response, "Content-Type", EVENT_STREAM);
    http_add_header(response, "Cache-Control", "no-store, no-transform");
    response->source = body_source_live(request->arena, write_more, stream);
    return NULL;
}
