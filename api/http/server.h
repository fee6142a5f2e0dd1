/* The web server: libmicrohttpd, with a thread for each connection. */
#pragma once

#include "api/http/request.h"

typedef struct Server Server;

/* Takes over the listening socket. NULL if it cannot start. */
Server *server_start(Arena *arena, const App *app, int socket);

/* Takes no more connections, ends the streams of events, lets other requests finish, and stops. */
void server_stop(Server *server);
