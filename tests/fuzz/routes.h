/* The server's route table. */
#pragma once

#include "api/http/route.h"

/* It is built once, and outlives every input. */
RouteTable all_routes(void);
