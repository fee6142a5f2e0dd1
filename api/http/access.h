#pragma once

#include "api/http/request.h"

/* Identifies the caller, finds the subject, and applies the route's access level. For
 * ACCESS_PASSWORD the body must have been decoded. */
const Error *access_check(Request *request);
