#pragma once

#include "api/http/route.h"

/* The OpenAPI 3.1 document of a route table. */
const char *openapi_document(Arena *arena, RouteTable table);
