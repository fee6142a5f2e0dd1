#include "api/http/admission.h"

#include "api/http/clock.h"
#include "api/http/problem.h"

#include <malloc.h>
#include <stdint.h>

/* A whole hall can share one address, and a phone opens six connections. */
static const Rate for_account = {.burst = 5000, .per_second = 200};
static const Rate for_address = {.burst = 10000, .per_second = 400};
static const Rate for_tools = {.burst = 1500, .per_second = 100};
enum {
    MOST_IN_HAND_FOR_ACCOUNT = 300,
    MOST_IN_HAND_FOR_STRANGERS = 800,
    MOST_IN_HAND_AT_ADDRESS = 1200,
    MOST_HASHING_AT_ADDRESS = 200,
};

/* Besides itself, a tool's call is charged for its bytes in and out, and for the processor's time.
 */
enum { BYTES_PER_CALL = 16 * KIB, CALLS_PER_BUSY_SECOND = 200 };

enum { FIRST_TRY_MEMORY = 16 * KIB * KIB, HEAVY_MEMORY = 256 * KIB * KIB };
enum { BULK_MEMORY = 768 * KIB * KIB };

const Error server_full =
    ERROR_OF(ERROR_UNAVAILABLE, "busy", "Adjutant is very busy just now. Try again in a moment.");

static const Error over_share = {
    ERROR_TOO_OFTEN,
    "too_many_at_once",
    "Too much is being asked at once from here. Try again in a moment.",
    .retry_after = 1,
};

typedef struct {
    RouteCall *call;
    const App *app;
    HttpRequest http;
    const Match *match;
    HttpResponse *response;
    Arena *lasting; /* the request's own arena, while `http` has a scratch one */
} Admission;

Meters meters_new(Arena *arena)
{
    return (Meters){meter_new(arena, for_account), meter_new(arena, for_address),
                    meter_new(arena, for_tools)};
}

static bool is_health_route(const Route *route)
{
    return route && !text_starts_with(route->path, API);
}

const Error *admission_take_place(const App *app, const HttpRequest *http, const Route *route)
{
    /* A server that is only busy is alive, and saying so waits for nothing. */
    if (is_health_route(route) && route->db == DB_NONE)
        return NULL;
    Share share = {http->payer.is_address ? MOST_IN_HAND_FOR_STRANGERS : MOST_IN_HAND_FOR_ACCOUNT,
                   MOST_IN_HAND_AT_ADDRESS};
    Placing placing =
        connection_begin_work(http->connection, app->limited ? share : (Share){SIZE_MAX, SIZE_MAX});
    return placing == PLACE_GIVEN ? NULL : placing == PLACE_OVER_SHARE ? &over_share : &server_full;
}

static bool is_metered(const Admission *admission)
{
    return admission->match->route->metered && admission->app->limited;
}

/* If the payer cannot pay, responds with that. */
static bool pays(const Admission *admission, Meter *meter, double cost)
{
    const HttpRequest *http = &admission->http;
    int wait = meter_charge(meter, http->payer.name, cost, seconds_now());
    if (!wait)
        return true;
    Error *error = error_new(http->arena, ERROR_TOO_OFTEN, "too_many_requests",
                             "Too much has been asked from this %s. Try again in a moment.",
                             http->payer.is_address ? "address" : "account");
    error->retry_after = wait;
    problem_respond(http, error, admission->response);
    return false;
}

/* The health routes are free, so that a monitor's neighbours cannot spend its allowance. */
static bool pays_for_call(const Admission *admission)
{
    const App *app = admission->app;
    if (!app->limited || is_health_route(admission->match->route))
        return true;
    bool is_address = admission->http.payer.is_address;
    return pays(admission, is_address ? app->meters.addresses : app->meters.accounts, 1);
}

static bool pays_for_tool(const Admission *admission, double cost)
{
    return !is_metered(admission) || pays(admission, admission->app->meters.tools, cost);
}

static void make_call(void *context)
{
    const Admission *admission = context;
    admission->call(admission->app, &admission->http, admission->match, admission->response);
}

/* Returns whether the call fitted in its arena. It is billed either way. */
static bool call_and_bill(Admission *admission)
{
    if (!is_metered(admission))
        return arena_guard(admission->http.arena, make_call, admission);
    double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    bool fitted = arena_guard(admission->http.arena, make_call, admission);
    double cost = (seconds_on(CLOCK_THREAD_CPUTIME_ID) - began) * CALLS_PER_BUSY_SECOND +
                  (double)admission->response->length / BYTES_PER_CALL;
    meter_bill(admission->app->meters.tools, admission->http.payer.name, cost, seconds_now());
    return fitted;
}

static void keep_response(void *context)
{
    const Admission *admission = context;
    http_copy_response(admission->lasting, admission->response);
}

/* The scratch arena lasts only for the call, however slowly the reply is then read. Returns whether
 * the call fitted in it. One that did not has been rolled back, and has left no response. */
static bool call_in_scratch(Admission *admission, size_t memory)
{
    HttpResponse untouched = *admission->response;
    Arena *scratch = admission->http.arena = arena_new(memory);
    bool fitted = scratch && call_and_bill(admission);
    bool kept = fitted && arena_guard(admission->lasting, keep_response, admission);
    arena_free(scratch);
    admission->http.arena = admission->lasting;
    if (!kept)
        *admission->response = untouched;
    if (fitted && !kept)
        arena_exhausted(admission->lasting);
    return fitted;
}

static void call_plainly(void *context)
{
    Admission *admission = context;
    if (!call_and_bill(admission))
        arena_exhausted(admission->lasting);
}

static void call_with_more_memory(void *context)
{
    Admission *admission = context;
    size_t memory = admission->match->route->bulk ? BULK_MEMORY : HEAVY_MEMORY;
    /* The calls that were ahead of it may have run up a debt. */
    if (pays_for_tool(admission, 0) && !call_in_scratch(admission, memory))
        arena_exhausted(admission->lasting);
    /* The C library would otherwise keep all that an import has freed. */
    if (admission->match->route->bulk)
        malloc_trim(0);
}

void admit(RouteCall *call, const App *app, const HttpRequest *http, const Match *match,
           HttpResponse *response)
{
    const Route *route = match->route;
    Admission admission = {call, app, *http, match, response, http->arena};
    if (!pays_for_call(&admission) ||
        !pays_for_tool(&admission, 1 + (double)http->body.length / BYTES_PER_CALL))
        return;
    if (route->hashes_password && app->limited &&
        !connection_begin_hashing(http->connection, MOST_HASHING_AT_ADDRESS)) {
        problem_respond(http, &over_share, response);
        return;
    }
    if (route->elastic && call_in_scratch(&admission, FIRST_TRY_MEMORY))
        return;
    /* It takes only one of these, so that it never holds a place while it waits for another. */
    bool large = route->elastic || route->heavy || route->bulk;
    Lane *lane = route->hashes_password ? app->password_lane
                 : route->bulk          ? app->bulk_lane
                 : large                ? app->heavy_lane
                                        : NULL;
    if (!lane)
        call_plainly(&admission);
    else if (!lane_run(lane, http->arena, large ? call_with_more_memory : call_plainly, &admission))
        problem_respond(http, &lane_full, response);
}
