/* Finding and starting PostgreSQL's own programs, as a user that they will accept. */
#pragma once

#include "core/base/arena.h"

#include <sys/types.h>

/* The programs get their private directory as this descriptor, and name it by this path. That
 * works where their user cannot enter its parents, and keeps a socket's path under 107 bytes. */
enum { PG_HOME_FD = 9 };
#define PG_HOME "/proc/self/fd/9"

typedef struct {
    const char *bin_dir;
    int home; /* a descriptor of the private directory */
    int log;  /* a descriptor for their output */
    uid_t uid;
    gid_t gid;
} PgPrograms;

/* The directory of the given major version's programs, or of the newest if that is NULL or not
 * installed. NULL if there are none. */
const char *pg_find_bin_dir(Arena *arena, const char *major);

/* The path of a client program for a server of this major version: that version's, or else the
 * nearest newer one, or else the one on PATH. NULL if there is none. */
const char *pg_find_client(Arena *arena, const char *name, int major);

/* Starts `arguments[0]` from the directory. It gets SIGINT if the calling thread dies, but none
 * from the terminal. Returns its process id, or -1. */
pid_t pg_spawn(const PgPrograms *programs, const char *const *arguments);

/* Runs it to its end. Returns whether it succeeded. */
bool pg_run(const PgPrograms *programs, const char *const *arguments);
