#include "api/http/admission.h"

#include "api/http/problem.h"

#include <malloc.h>
#include <time.h>

/* Besides itself, a call is charged for its bytes in and out, and for the processor's time. */
enum { BYTES_PER_CALL = 16 * KIB, CALLS_PER_BUSY_SECOND = 200 };

enum { FIRST_TRY_MEMORY = 16 * KIB * KIB, HEAVY_MEMORY = 256 * KIB * KIB };
enum { BULK_MEMORY = 768 * KIB * KIB };

typedef struct {
    RouteCall *call;
    const App *app;
    HttpRequest http;
    const Match *match;
    HttpResponse *response;
    Arena *lasting; /* the request's own arena, while `http` has a scratch one */
} Admission;

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool is_metered(const Admission *admission)
{
    return admission->match->route->metered && admission->app->limited;
}

/* If the address cannot pay, responds with that. */
static bool pays(const Admission *admission, double cost)
{
    const HttpRequest *http = &admission->http;
    int wait = is_metered(admission) ? meter_charge(admission->app->meter, http->block.text, cost,
                                                    seconds_on(CLOCK_MONOTONIC))
                                     : 0;
    if (!wait)
        return true;
    Error *error = error_new(http->arena, ERROR_TOO_OFTEN, "too_many_requests",
                             "Too much has been asked from this address. Try again in a moment.");
    error->retry_after = wait;
    problem_respond(http->arena, error, admission->response);
    return false;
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
    meter_bill(admission->app->meter, admission->http.block.text, cost,
               seconds_on(CLOCK_MONOTONIC));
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

static void call_in_lane(void *context)
{
    Admission *admission = context;
    size_t memory = admission->match->route->bulk ? BULK_MEMORY : HEAVY_MEMORY;
    /* The calls that were ahead of it may have run up a debt. */
    if (pays(admission, 0) && !call_in_scratch(admission, memory))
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
    if (!pays(&admission, 1 + (double)http->body.length / BYTES_PER_CALL))
        return;
    if (route->elastic && call_in_scratch(&admission, FIRST_TRY_MEMORY))
        return;
    if (route->elastic || route->heavy || route->bulk) {
        Lane *lane = route->bulk ? app->bulk_lane : app->heavy_lane;
        if (!lane_run(lane, http->arena, call_in_lane, &admission))
            problem_respond(http->arena, &lane_full, response);
    } else if (!call_and_bill(&admission)) {
        arena_exhausted(http->arena);
    }
}
