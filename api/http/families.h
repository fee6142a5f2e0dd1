/* Reading the query parameters of a route's families. Handlers get them from request_family. */
#pragma once

#include "api/http/request.h"

/* Returns false unless the parameter belongs to one of the route's families. Otherwise it is kept,
 * or a fault is added. Its value is NULL if that could not be decoded. */
bool family_take(Request *request, Pair parameter, Error **error);

/* The same text for the same parameters in any order. */
const char *families_canonical(const Request *request);
