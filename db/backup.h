/* A whole database as one file, in pg_dump's custom format. */
#pragma once

#include "db/db.h"

#include <stdint.h>

typedef struct {
    Arena *arena;
    Pool *pool;
    const char *url; /* the pool's */
    bool is_private; /* the database is Adjutant's own cluster */
    int cancel;      /* a descriptor; once it can be read, the work is given up */
} BackupJob;

/* Writes one snapshot to an empty file, and reads it back. It stops at `most_bytes`, unless that is
 * 0. Returns NULL, or why it could not. */
const char *backup_write(const BackupJob *job, int file, uint64_t most_bytes);

/* Whether a file is certainly a backup of a site that had no admin. */
bool backup_is_of_unused_site(const BackupJob *job, int file);

/* What backup_restore returns if the file is good, but the database is in use. */
extern const char backup_needs_empty[];

/* Fills an empty database from a file, in one transaction. It does not migrate. Returns NULL, or
 * why it could not, in which case the database is still empty. `made_at` is for people to read. */
const char *backup_restore(const BackupJob *job, int file, const char **made_at);

/* Gathers the planner's statistics, which a backup does not hold. */
const char *backup_analyse(const BackupJob *job);
