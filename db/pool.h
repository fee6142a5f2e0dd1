/* A bounded set of connections, each opened when first needed. */
#pragma once

#include "core/base/spec.h"
#include "db/db.h"

/* Ask first, since libpq's complaint about a bad URL quotes it, password and all. */
bool pool_url_is_valid(const char *url);

/* `url` is a libpq URL or keyword string. NULL if there is no memory. */
Pool *pool_new(const char *url, size_t size);

/* Says where the database keeps its files, by a descriptor that outlasts the pool. */
void pool_watch_disk(Pool *pool, int directory);

/* The refusal for a write if that disk is full, or nearly so. Otherwise NULL. */
const Error *pool_lacks_room(const Pool *pool);

typedef struct {
    int in_use;
    int size;
    Number free_disk; /* in bytes, if it watches one */
} PoolUse;

PoolUse pool_use(Pool *pool);

/* No transaction may be running. Takes NULL. */
void pool_free(Pool *pool);
