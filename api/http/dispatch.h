/* A request's one way through: decode, transaction, access check, handler, commit, reply. */
#pragma once

#include "api/http/request.h"

void dispatch(const App *app, const HttpRequest *http, const Match *match, HttpResponse *response);
