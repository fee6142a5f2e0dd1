/* Running pg_dump and pg_restore against a database, as whoever runs Adjutant. */
#pragma once

#include "core/base/arena.h"

#include <stdint.h>

typedef struct {
    Arena *arena;
    const char *url; /* as the pool has it */
    int major;       /* of the server */
    int cancel;      /* a descriptor; once it can be read, the program is killed */
} PgClient;

typedef struct {
    const char *const *arguments; /* the program's name, its flags, then NULL */
    bool connects;
    int input;           /* a file, which is read from its start; or 0 for none */
    int output;          /* or 0 for none */
    uint64_t most_bytes; /* that it may write to a file; or 0 for no limit */
} PgCall;

/* What pg_client_run returns if it was cancelled. */
extern const char pg_cancelled[];

/* Runs it to its end. Returns NULL, or why it failed. No password is put on its command line. */
const char *pg_client_run(const PgClient *client, PgCall call);
