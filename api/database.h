/* The database that the configuration names, ready for use. */
#pragma once

#include "api/config.h"
#include "db/cluster.h"

typedef struct {
    Cluster *cluster; /* NULL if there is a database URL */
    Pool *pool;
    Pool *export_pool;
} Database;

/* Starts the private cluster if need be, connects and migrates. Returns NULL, or why it could
 * not. Close the database either way. */
const char *database_open(Arena *arena, const Config *config, ClusterUse use, Database *database);
void database_close(Database *database);
