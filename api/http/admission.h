/* Keeping what callers can ask of the server within bounds: shares, meters and the lanes. */
#pragma once

#include "api/http/request.h"

extern const Error server_full;

Meters meters_new(Arena *arena);

/* Counts a request that has been read among those in hand, or says why not. `route` may be NULL. */
const Error *admission_take_place(const App *app, const HttpRequest *http, const Route *route);

typedef void RouteCall(const App *app, const HttpRequest *http, const Match *match,
                       HttpResponse *response);

/* Makes the call as its route's `metered`, `heavy` and `hashes_password` ask, or responds with why
 * it cannot. */
void admit(RouteCall *call, const App *app, const HttpRequest *http, const Match *match,
           HttpResponse *response);
