/* The servers that share this database. */
#pragma once

#include "db/db.h"

typedef struct {
    const char *host;
    const char *address;
    const char *public_url;
    const char *version;

    /* From server_arrive. Times are by the database's clock. */
    const char *id;
    const char *started_at;
    const char *watched_since; /* since when one server or another has run without a break */
} Presence;

/* Fills in the rest of a starting server's presence, in `lasting`, and enters it. Returns whether
 * others are running. The caller holds the site's lock. */
bool server_arrive(Db *db, Arena *lasting, Presence *presence);

/* Says that it still runs. One that is silent for two minutes is taken to have gone. */
void server_renew(Db *db, const Presence *presence);

/* Those that run, oldest first. */
Records server_list(Db *db, const Presence *asker);

/* How many run, and how many different values of each they have. */
typedef struct {
    int servers;
    int public_urls;
    int versions;
} ServerCounts;

ServerCounts server_counts(Db *db);
