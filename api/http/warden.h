/* Carries out the policy of connections.h on real sockets, with a thread that sweeps them. */
#pragma once

#include "api/http/request.h"

typedef struct Warden Warden;

/* NULL if its thread cannot start. */
Warden *warden_start(Arena *arena, const App *app);
void warden_stop(Warden *warden);

Connections *warden_connections(const Warden *warden);
