/* PostgreSQL's major versions. A cluster can be opened only by the one that made it. */
#pragma once

#include "core/base/arena.h"

/* The major version of the programs in a directory, or NULL if they are not there or do not say. */
const char *pg_major_in(Arena *arena, const char *bin_dir);

/* Why a cluster of version `stored` is refused by the programs of another, and what to do. */
const char *pg_version_refusal(Arena *arena, const char *data_dir, const char *stored,
                               const char *installed);
