/* The private PostgreSQL cluster that runs when no database URL is given.
 *
 *     DATA_DIR/lock              held by the process that runs the cluster
 *     DATA_DIR/postgres/         mode 0700, owned by the user that PostgreSQL runs as
 *         .s.PGSQL.5432          its only socket
 *         data/
 *         log                    trimmed to its newest lines
 *         reserve                see disk.h
 */
#pragma once

#include "core/base/arena.h"

typedef struct Cluster Cluster;

typedef enum {
    CLUSTER_EXCLUSIVE, /* make it if need be, and refuse one that is in use */
    CLUSTER_VISIT,     /* it must exist; join it if it is in use */
} ClusterUse;

/* Returns NULL, or why it cannot be had. Call it from the main thread: the cluster stops if the
 * calling thread dies. Close `*opened` either way. */
const char *cluster_open(Arena *arena, const char *data_dir, ClusterUse use, Cluster **opened);

/* For libpq, in this process. */
const char *cluster_url(const Cluster *cluster);

/* A descriptor of its directory, which lasts until it is closed. */
int cluster_home(const Cluster *cluster);

/* Call it now and then, and when a child process ends. It trims the log, keeps the reserve, and
 * starts PostgreSQL again if it has died, without waiting for it. Returns whether it had died. */
bool cluster_tend(Cluster *cluster);

/* If this process made it, closing will remove it. Call it only if nothing has been stored. */
void cluster_disown(Cluster *cluster);

/* Stops PostgreSQL, if this process started it, and waits for that. Takes NULL. */
void cluster_close(Cluster *cluster);
