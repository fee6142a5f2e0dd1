/* Keeping what strangers can ask of the server within bounds: the meter and the lanes. */
#pragma once

#include "api/http/request.h"

typedef void RouteCall(const App *app, const HttpRequest *http, const Match *match,
                       HttpResponse *response);

/* Makes the call as its route's `metered` and `heavy` ask, or responds with why it cannot. */
void admit(RouteCall *call, const App *app, const HttpRequest *http, const Match *match,
           HttpResponse *response);
