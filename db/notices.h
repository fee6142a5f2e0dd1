/* A thread that LISTENs on one channel, with a connection of its own, and reconnects by itself. */
#pragma once

#include "db/db.h"

typedef struct Notices Notices;

/* Its functions are called on that thread. */
typedef struct {
    const char *channel;

    /* `payload` is NULL each time that listening begins, since anything may have been missed. */
    void (*hear)(void *context, const char *payload);

    /* Once for each outage. */
    void (*lose)(void *context, const char *cause);

    void *context;
} Hearer;

/* Connects as the pool does, but takes none of its connections. NULL if it cannot start. */
Notices *notices_start(Arena *arena, Pool *pool, Hearer hearer);

void notices_stop(Notices *notices);
