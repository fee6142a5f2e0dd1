#include "api/concerns.h"

enum { MB = 1000 * 1000, LEAST_DISK = 1000 * MB };

/* Each says what is wrong and what to do, or returns NULL. */
typedef const char *Check(Arena *arena, const Vitals *vitals);

/* A backup can take as much room as the database does. */
static const char *little_disk(Arena *arena, const Vitals *vitals)
{
    Number room = vitals->pool.free_disk;
    if (!room.given || (room.value >= LEAST_DISK && room.value >= vitals->census.database_bytes))
        return NULL;
    return text_format(arena,
                       "The database's disk has only %.0f MB free. Make room, or backups and then "
                       "saving will fail.",
                       room.value / MB);
}

static const char *backup_failed(Arena *arena, const Vitals *vitals)
{
    const char *cause = vitals->backups.failure;
    return cause ? text_format(arena, "The last backup failed: %s.", cause) : NULL;
}

static const char *no_recent_backup(Arena *arena, const Vitals *vitals)
{
    const BackupReport *report = &vitals->backups;
    if (!report->folder || report->making)
        return NULL;
    if (!report->backups.count)
        return "There is no backup yet. Make one under Site admin.";
    Backups past = backups_up_to(report->backups, vitals->now);
    if (!past.count)
        return NULL; /* wrong_clock says more */
    long long days = (vitals->now - past.items[0].made_at) / DAY_SECONDS;
    if (days < 2)
        return NULL;
    return text_format(arena, "The newest backup is %lld days old. Make one under Site admin.",
                       days);
}

static const char *wrong_clock(Arena *arena, const Vitals *vitals)
{
    Backups all = vitals->backups.backups;
    if (!all.count || all.items[0].made_at <= vitals->now)
        return NULL;
    return text_format(arena,
                       "The backup %s is dated in the future. Set the server's clock, or if that "
                       "is right, rename or remove the file.",
                       all.items[0].name);
}

static const char *server_errors(Arena *arena, const Vitals *vitals)
{
    (void)arena;
    if (vitals->now - vitals->failed_at >= DAY_SECONDS)
        return NULL;
    return "A request has failed in the last day, by a fault of the server's. Look for the status "
           "500 in its log, which gives the cause.";
}

static const char *unavailable(Arena *arena, const Vitals *vitals)
{
    (void)arena;
    if (vitals->now - vitals->unavailable_at >= HOUR_SECONDS)
        return NULL;
    return "A request has been turned away in the last hour, because the server was too busy or "
           "could not use its database. Look for the status 503 in its log.";
}

static const char *untrusted_proxy(Arena *arena, const Vitals *vitals)
{
    const char *proxy = vitals->untrusted_proxy;
    if (!proxy)
        return NULL;
    return text_format(arena,
                       "You came through a proxy that the server does not trust, so everyone "
                       "behind it shares one address and its limits. If it is yours, start the "
                       "server with --trusted-proxy %s.",
                       proxy);
}

static const char *few_connections(Arena *arena, const Vitals *vitals)
{
    int needed = vitals->running.servers * vitals->connections_per_server;
    if (needed <= vitals->census.most_connections)
        return NULL;
    return text_format(arena,
                       "PostgreSQL allows %d connections, and Adjutant may need %d. Raise its "
                       "max_connections.",
                       vitals->census.most_connections, needed);
}

static const char *mixed_versions(Arena *arena, const Vitals *vitals)
{
    (void)arena;
    if (vitals->running.versions < 2)
        return NULL;
    return "The servers run different versions of Adjutant. Finish upgrading them.";
}

static const char *mixed_public_urls(Arena *arena, const Vitals *vitals)
{
    (void)arena;
    if (vitals->running.public_urls < 2)
        return NULL;
    return "The servers put different addresses in their links. Give them all the same "
           "--public-url.";
}

static const char *accounts_nearly_full(Arena *arena, const Vitals *vitals)
{
    int count = vitals->census.nearly_full;
    if (!count)
        return NULL;
    return text_format(arena, "%d %s storage. See Largest accounts, where you can give more room.",
                       count,
                       count == 1 ? "account has used nine tenths or more of its"
                                  : "accounts have used nine tenths or more of their");
}

static const struct {
    const char *code;
    Check *check;
} checks[] = {
    {"little_disk", little_disk},
    {"backup_failed", backup_failed},
    {"no_recent_backup", no_recent_backup},
    {"wrong_clock", wrong_clock},
    {"server_errors", server_errors},
    {"unavailable", unavailable},
    {"untrusted_proxy", untrusted_proxy},
    {"few_connections", few_connections},
    {"mixed_versions", mixed_versions},
    {"mixed_public_urls", mixed_public_urls},
    {"accounts_nearly_full", accounts_nearly_full},
};

const Concern *concerns_of(Arena *arena, const Vitals *vitals)
{
    Concern *first = NULL;
    Concern **end = &first;
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        const char *detail = checks[i].check(arena, vitals);
        if (!detail)
            continue;
        *end = ARENA_NEW(arena, Concern, 1);
        **end = (Concern){checks[i].code, detail};
        end = &(*end)->next;
    }
    return first;
}
