#include "api/http/dispatch.h"

#include "api/http/access.h"
#include "api/http/admission.h"
#include "api/http/assets.h"
#include "api/http/caching.h"
#include "api/http/event_stream.h"
#include "api/http/idempotency.h"
#include "api/http/input.h"
#include "api/http/login.h"
#include "api/http/problem.h"
#include "api/http/quota.h"
#include "db/pool.h"

#include <string.h>

enum { WORTH_COMPRESSING = 1400 };

static const Error no_route = ERROR_OF(ERROR_NOT_FOUND, "not_found", "There is no such route.");
static const Error wrong_method =
    ERROR_OF(ERROR_WRONG_METHOD, "method_not_allowed", "This route does not take that method.");

typedef struct {
    Request request; /* as it is before any transaction */
    const Error *bad_input;
    HttpResponse *response;
    const Error *error;
    const Error *(*stream)(const Request *request, HttpResponse *response);
} Call;

static const char *reply_body(Arena *arena, const Reply *reply)
{
    if (!reply->secrets[0].name)
        return reply->record.json;
    JsonWriter json = jw_reopen(arena, reply->record.json);
    for (size_t i = 0; i < COUNT_OF(reply->secrets) && reply->secrets[i].name; i++)
        jw_text(&json, reply->secrets[i].name, reply->secrets[i].value);
    jw_end_object(&json);
    return jw_finish(&json);
}

static void respond(const Request *request, const Reply *reply, HttpResponse *response)
{
    Arena *arena = request->arena;
    const char *creates = request->dry_run ? NULL : request->route->creates;
    bool reads = http_only_reads(request->http);
    *response = (HttpResponse){.status = creates ? 201 : reply->record.json ? 200 : 204};
    http_add_header(response, "Cache-Control", reads ? "private, no-cache" : "no-store");
    if (reply->session)
        http_add_header(response, "Set-Cookie", login_cookie(request, reply->session));
    if (creates)
        http_add_header(response, "Location",
                        path_fill(arena, creates, request->parameters, reply->record.id));
    if (!reply->record.json)
        return;

    const char *body = reply_body(arena, reply);
    http_set_body(response, "application/json", body, strlen(body));
    http_add_header(response, "Vary",
                    request->route->gives_file ? "Accept, Accept-Encoding, Authorization, Cookie"
                                               : "Accept-Encoding, Authorization, Cookie");
    bool gzip = reads && response->length > WORTH_COMPRESSING && accepts_gzip(request->http);
    const char *etag = etag_of(arena, reply->record.version, reply->record.json, gzip);
    if (!respond_if_unchanged(request->http, etag, response) && gzip)
        gzip_body(arena, response);
}

/* The last of a disk is kept for logging in, deleting, and the admin, who may want a backup. */
static const Error *check_room(const Request *request)
{
    const Route *route = request->route;
    bool grows = route->db == DB_WRITE && !route->hashes_password &&
                 route->access != ACCESS_ADMIN && !text_equal(route->method, "DELETE");
    return grows ? pool_lacks_room(request->app->pool) : NULL;
}

/* Someone who may not call a route learns nothing from it about their input. */
static Reply answer(Request *request, const Error *bad_input)
{
    const Route *route = request->route;
    bool checkable = route->db != DB_NONE && !(bad_input && route->access == ACCESS_PASSWORD);
    const Error *error = checkable ? access_check(request) : NULL;
    if (!error)
        error = bad_input ? bad_input : check_room(request);
    if (error)
        return refuse(error);
    Reply reply =
        route->creates && !request->dry_run ? idempotent_create(request) : route->handle(request);
    error = route->db == DB_WRITE && !reply.error ? quota_charge(request) : NULL;
    return error ? refuse(error) : reply;
}

/* The response is built before the commit, so that nothing can fail between that and the reply. */
static bool attempt(Db *db, void *context)
{
    Call *call = context;
    Request request = call->request;
    request.db = db;
    Reply reply = answer(&request, call->bad_input);
    call->error = reply.error;
    call->stream = reply.stream;
    if (reply.stream)
        call->request.caller = request.caller;
    else if (reply.file.bytes)
        download_respond(request.arena, &reply.file, call->response);
    else if (!reply.error)
        respond(&request, &reply, call->response);
    return !reply.error || request.commit_refusal;
}

static void run(void *context)
{
    Call *call = context;
    const Request *request = &call->request;
    if (request->route->db == DB_NONE) {
        attempt(NULL, call);
        return;
    }
    DbOutcome outcome =
        db_transact(request->app->pool, request->arena, request->route->db, attempt, call);
    if (outcome.error) {
        call->error = outcome.error;
        call->response->cause = outcome.cause;
    } else if (call->stream) {
        call->error = call->stream(request, call->response);
    }
}

static void call_route(const App *app, const HttpRequest *http, const Match *match,
                       HttpResponse *response)
{
    const Route *route = match->route;
    Call call = {{http->arena, app, http, route, match->parameters}, .response = response};
    /* A token is never sent by a browser on its own, so it needs no defence against forgery. */
    bool by_token = http_header(http, "Authorization") && route->access != ACCESS_PASSWORD;
    if (route->db == DB_WRITE && !by_token)
        call.error = login_check_origin(&call.request);
    if (!call.error) {
        call.bad_input = input_decode(&call.request);
        bool broad = !call.bad_input && route->is_broad && route->is_broad(call.request.query);
        if (!broad)
            run(&call);
        else if (!lane_run(app->counting_lane, http->arena, run, &call))
            call.error = &lane_full;
    }
    if (call.error) {
        *response = (HttpResponse){.cause = response->cause};
        problem_respond(http, call.error, response);
    }
}

static void answer_preflight(const Match *match, HttpResponse *response)
{
    response->status = 204;
    http_add_header(response, "Allow", match->allow);
    http_add_header(response, "Access-Control-Allow-Methods", match->allow);
    http_add_header(response, "Access-Control-Allow-Headers",
                    "Authorization, Content-Type, Idempotency-Key, If-Match, "
                    "If-None-Match, " LAST_EVENT_HEADER);
    http_add_header(response, "Access-Control-Max-Age", "86400");
}

void dispatch(const App *app, const HttpRequest *http, const Match *match, HttpResponse *response)
{
    const EmbeddedFile *asset = match->allow ? NULL : asset_for(http->path);
    if (asset && http_only_reads(http)) {
        asset_respond(http, asset, response);
        return;
    }
    if (match->route) {
        admit(call_route, app, http, match, response);
    } else if (!match->allow) {
        problem_respond(http, &no_route, response);
    } else if (text_equal(http->method, "OPTIONS")) {
        answer_preflight(match, response);
    } else {
        problem_respond(http, &wrong_method, response);
        http_add_header(response, "Allow", match->allow);
    }
    http_allow_any_origin(response);
}
