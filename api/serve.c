#include "api/backups/keeper.h"
#include "api/commands.h"
#include "api/database.h"
#include "api/demo/demo.h"
#include "api/housekeeping.h"
#include "api/http/admission.h"
#include "api/http/openapi.h"
#include "api/http/server.h"
#include "api/listener.h"
#include "api/log.h"
#include "api/qr.h"
#include "api/routes/table.h"
#include "api/secret.h"
#include "api/starters.h"
#include "api/version.h"
#include "db/battle_logs.h"
#include "db/demo.h"
#include "db/notices.h"
#include "db/servers.h"

#include <malloc.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

/* The service is not started again after this status. */
enum { EXIT_UPGRADE_FAILED = 3 };

enum { PASSWORD_LANES = 2, HEAVY_LANES = 2, BULK_LANES = 2, COUNTING_LANES = 4 };

/* A whole hall may log in at once, and a small machine hashes only a few passwords a second. */
enum { LANE_WAIT_SECONDS = 10, PASSWORD_WAIT_SECONDS = 50 };

typedef struct {
    const Config *config;
    Arena *lasting;
    Presence presence;
    const char *setup_code; /* set if there is no admin yet */
} Preparation;

static bool prepare_site(Db *db, void *context)
{
    Preparation *preparation = context;
    const Config *config = preparation->config;
    Arena *arena = db_arena(db);
    db_lift_timeouts(db); /* another server may be seeding */
    Site site = site_lock(db);
    bool has_company = server_arrive(db, preparation->lasting, &preparation->presence);
    /* A guess at this server's own address must not replace the one that the others go by. */
    if (config->public_url || !has_company)
        site_set_public_url(db, preparation->presence.public_url);
    if (config->sign_up && config->sign_up != site.sign_up)
        site_set_sign_up(db, config->sign_up);
    starters_seed(db);
    if (config->demo && demo_claim(db))
        demo_found_club(db);
    preparation->setup_code = site.needs_admin ? secret_new_typable(arena) : NULL;
    if (preparation->setup_code)
        setup_code_add(db, secret_hash(arena, secret_as_typed(arena, preparation->setup_code)));
    return true;
}

/* Seeding takes megabytes, which an idle server should not keep. Returns why it failed, or NULL. */
static const char *prepare(Arena *arena, Pool *pool, Preparation *preparation)
{
    Arena *scratch = arena_new(SIZE_MAX);
    if (!scratch)
        return "there is not enough memory";
    const char *failure = NULL;
    DbOutcome outcome = db_transact(pool, scratch, DB_WRITE, prepare_site, preparation);
    if (outcome.error)
        failure = text_format(arena, "cannot use the database: %s", outcome.cause);
    else if (preparation->setup_code)
        preparation->setup_code = text_format(arena, "%s", preparation->setup_code);
    arena_free(scratch);
    malloc_trim(0);
    return failure;
}

static const char *host_name(Arena *arena)
{
    struct utsname system;
    return text_format(arena, "%s", uname(&system) == 0 ? system.nodename : "");
}

static bool leads_to_loopback(const char *url)
{
    const char *host = strstr(url, "//") + 2;
    return text_starts_with(host, "127.") || text_starts_with(host, "[::1]") ||
           text_equal(host, "localhost") || text_starts_with(host, "localhost:");
}

static void announce(const Listener *listener, const Preparation *preparation)
{
    const char *url = preparation->presence.public_url;
    if (!listener->loopback_only && leads_to_loopback(url)) {
        printf("Links lead to %s, which other machines cannot open. Set --public-url for them.\n",
               url);
    } else if (!listener->loopback_only) {
        qr_print(url);
        printf("On a phone, scan this or open %s\n", url);
    }
    if (!text_equal(listener->local_url, listener->url))
        printf("On this machine, open %s\n", listener->local_url);
    if (preparation->setup_code)
        printf("The first account is the site's admin. From another machine, making it needs the "
               "set-up code %s\n",
               preparation->setup_code);
    printf("Listening on %s\n", listener->url);
    fflush(stdout);
}

/* Blocked in every thread, so that only the main thread's wait sees them. */
static sigset_t block_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) /* nohup has not asked us to outlive the terminal */
        sigaddset(&signals, SIGHUP);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signals;
}

static void keep_house_until_stopped(Housekeeping *house, const Database *database,
                                     const sigset_t *signals)
{
    alarm(HOUSEKEEPING_SECONDS);
    for (;;) {
        int received = sigwaitinfo(signals, NULL);
        if (received > 0 && received != SIGALRM && received != SIGCHLD)
            return;
        if (database->cluster && cluster_tend(database->cluster)) {
            log_line("PostgreSQL stopped, and is being started again");
            sleep(1); /* one that cannot start must not make this spin */
        }
        if (received == SIGALRM) {
            housekeeping_visit(house);
            alarm(HOUSEKEEPING_SECONDS);
        }
    }
}

static void tell_audience(void *audience, const char *battle)
{
    audience_tell(audience, battle);
}

static void log_deafness(void *audience, const char *cause)
{
    (void)audience;
    log_line("Live battles are waiting for the database: %s", cause);
}

static const char *serve(Arena *arena, const Config *config, const Database *database,
                         const sigset_t *signals)
{
    App app = {.pool = database->pool,
               .export_pool = database->export_pool,
               .routes = route_table(arena),
               .proxies = &config->proxies,
               .limited = config->rate_limit};
    const char *failure = router_check(arena, app.routes);
    Listener listener;
    if (!failure)
        failure = listener_open(arena, config->host, config->port, &listener);
    if (failure)
        return failure;

    const char *own_url = listener.hall_url ? listener.hall_url : listener.local_url;
    app.public_url = config->public_url ? config->public_url : own_url;
    app.openapi = openapi_document(arena, app.routes);
    app.counting_lane = lane_new(arena, COUNTING_LANES, LANE_WAIT_SECONDS);
    app.password_lane = lane_new(arena, PASSWORD_LANES, PASSWORD_WAIT_SECONDS);
    app.heavy_lane = lane_new(arena, HEAVY_LANES, LANE_WAIT_SECONDS);
    app.bulk_lane = lane_new(arena, BULK_LANES, LANE_WAIT_SECONDS);
    app.meters = meters_new(arena);
    app.payers = payers_new(arena);
    app.audience = audience_new(arena);
    app.traffic = ARENA_NEW(arena, Traffic, 1);
    app.traffic->started_at = time(NULL);

    Preparation preparation = {
        config, arena, {host_name(arena), listener.url, app.public_url, ADJUTANT_VERSION}};
    app.presence = &preparation.presence;
    failure = prepare(arena, app.pool, &preparation);
    if (failure)
        return failure;
    Housekeeping house = {app.pool, app.presence};
    housekeeping_visit(&house);

    Notices *notices = notices_start(
        arena, app.pool, (Hearer){BATTLE_LOG_CHANNEL, tell_audience, log_deafness, app.audience});
    if (!notices)
        return "the thread that listens to the database did not start";
    if (database->cluster)
        app.backups = backup_keeper_start(arena, app.pool, database->url, config->data_dir);
    Server *server =
        app.backups || !database->cluster ? server_start(arena, &app, listener.socket) : NULL;
    if (server) {
        announce(&listener, &preparation);
        keep_house_until_stopped(&house, database, signals);
        server_stop(server);
    }
    backup_keeper_stop(app.backups);
    notices_stop(notices);
    return server ? NULL : "the web server did not start";
}

int command_serve(Arena *arena, const Config *config)
{
    sigset_t signals = block_signals();
    Database database;
    const char *failure = database_open(arena, config, &database);
    if (!failure)
        failure = serve(arena, config, &database, &signals);
    database_close(&database);
    if (!failure)
        return EXIT_SUCCESS;
    log_failure("%s", failure);
    return database.upgrade_failed ? EXIT_UPGRADE_FAILED : EXIT_FAILURE;
}
