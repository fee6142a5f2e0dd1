/* What needs the admin's attention, in plain words. This is a pure function of how things stand. */
#pragma once

#include "api/backups/keeper.h"
#include "db/census.h"
#include "db/pool.h"
#include "db/servers.h"

typedef struct {
    time_t now;
    time_t failed_at;            /* the last 5xx that was not a 503, or 0 */
    time_t unavailable_at;       /* the last 503, or 0 */
    const char *untrusted_proxy; /* the address of one that the admin's request came through */
    BackupReport backups;
    PoolUse pool;
    int connections_per_server; /* the most that one opens to the database */
    ServerCounts running;
    Census census;
} Vitals;

typedef struct Concern {
    const char *code;
    const char *detail;
    struct Concern *next;
} Concern;

/* The gravest first. NULL if all is well. */
const Concern *concerns_of(Arena *arena, const Vitals *vitals);
