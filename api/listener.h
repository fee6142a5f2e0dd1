/* The listening socket, and the addresses at which people can find it. */
#pragma once

#include "core/base/arena.h"

typedef struct {
    int socket;
    bool loopback_only;
    const char *url;       /* as it was asked for, with the port that it got */
    const char *local_url; /* for a browser on this machine */
    const char *hall_url;  /* for other machines; NULL if they cannot reach it */
} Listener;

/* Returns NULL, or why it cannot listen. */
const char *listener_open(Arena *arena, const char *host, const char *port, Listener *listener);
