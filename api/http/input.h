#pragma once

#include "api/http/request.h"

/* Decodes the query and the body by the route's specs, into `query`, `page` and `body`. */
const Error *input_decode(Request *request);
