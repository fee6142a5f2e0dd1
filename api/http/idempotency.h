#pragma once

#include "api/http/request.h"

/* Runs a create's handler, unless its Idempotency-Key has had a reply, and then gives that. */
Reply idempotent_create(Request *request);
