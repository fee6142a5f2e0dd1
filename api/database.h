/* The database that the configuration names, ready for use. */
#pragma once

#include "api/config.h"
#include "db/backup.h"
#include "db/cluster.h"

typedef struct {
    Cluster *cluster; /* NULL if there is a database URL */
    const char *url;
    Pool *pool;
    Pool *export_pool;
    bool upgrade_failed; /* another try would back up and fail again */
} Database;

/* Starts the private cluster if need be, connects and migrates, backing the cluster up first.
 * Returns NULL, or why it could not. Close the database either way. */
const char *database_open(Arena *arena, const Config *config, Database *database);

/* The same, but leaves an older release's schema as it is, since its server may be running. */
const char *database_visit(Arena *arena, const Config *config, Database *database);

void database_close(Database *database);

/* database_open in two steps, with no backup between. The first changes nothing. */
const char *database_connect(Arena *arena, const Config *config, ClusterUse use,
                             Database *database);
const char *database_migrate(Arena *arena, const Database *database);

BackupJob database_job(Arena *arena, const Database *database, int cancel);
