#include "api/backups/keeper.h"

#include "api/log.h"
#include "db/pg_clients.h"
#include "db/survey.h"

#include <poll.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    RETRY_SECONDS = 15 * 60,
    LOOK_MS = 60 * 1000, /* one long wait would not count the time that a laptop sleeps */
};

typedef struct {
    unsigned asked, answered;
    bool busy;
    char failure[1024];
    time_t failed_at;
} Progress;

struct BackupKeeper {
    Pool *pool;
    const char *url;
    const char *folder;
    time_t fresh_seconds; /* how long a daily backup puts off the next */
    int stop, wake;
    pthread_t thread;
    pthread_mutex_t mutex;
    Progress progress; /* under the mutex */
};

static Progress progress_of(BackupKeeper *keeper)
{
    pthread_mutex_lock(&keeper->mutex);
    Progress progress = keeper->progress;
    pthread_mutex_unlock(&keeper->mutex);
    return progress;
}

/* A time in the future comes from a clock that was wrong, and must not put off backups till then.
 */
static bool is_within(time_t moment, time_t seconds)
{
    time_t age = time(NULL) - moment;
    return age >= 0 && age < seconds;
}

/* It goes by the files, so a long sleep misses none. Some clocks stand still while the machine is
 * off, so at the start a backup is fresh for only an hour. */
static bool daily_is_due(BackupKeeper *keeper, Arena *arena)
{
    Backups all = shelf_list(arena, keeper->folder);
    for (size_t i = 0; i < all.count; i++) {
        const Backup *backup = &all.items[i];
        if (backup->kind == BACKUP_DAILY && is_within(backup->made_at, keeper->fresh_seconds)) {
            keeper->fresh_seconds = DAY_SECONDS;
            return false;
        }
    }
    /* A site with no account has nothing to lose, and its backups would push out real ones. */
    Survey survey;
    return db_survey(keeper->pool, arena, &survey) != NULL || survey.has_accounts;
}

static void make(BackupKeeper *keeper, Arena *arena, BackupKind kind, unsigned answers)
{
    pthread_mutex_lock(&keeper->mutex);
    keeper->progress.busy = true;
    pthread_mutex_unlock(&keeper->mutex);

    BackupJob job = {arena, keeper->pool, keeper->url, .is_private = true, keeper->stop};
    Backup made;
    const char *failure = shelf_add(&job, keeper->folder, kind, &made);
    if (!failure)
        shelf_rotate(arena, keeper->folder, &made);
    else if (failure != pg_cancelled)
        log_line("The %s backup failed: %s", backup_kind_names[kind], failure);
    /* It is dated from its beginning, which may already be over an hour ago. */
    if (!failure && kind == BACKUP_DAILY)
        keeper->fresh_seconds = DAY_SECONDS;

    pthread_mutex_lock(&keeper->mutex);
    Progress *progress = &keeper->progress;
    progress->busy = false;
    progress->answered = answers;
    progress->failed_at = failure ? time(NULL) : 0;
    snprintf(progress->failure, sizeof progress->failure, "%s", failure ? failure : "");
    pthread_mutex_unlock(&keeper->mutex);
}

static void do_rounds(BackupKeeper *keeper, Arena *arena)
{
    Progress progress = progress_of(keeper);
    if (progress.asked != progress.answered)
        make(keeper, arena, BACKUP_MANUAL, progress.asked);
    else if (!is_within(progress.failed_at, RETRY_SECONDS) && daily_is_due(keeper, arena))
        make(keeper, arena, BACKUP_DAILY, progress.answered);
}

/* False if it is told to stop. */
static bool rest(const BackupKeeper *keeper)
{
    struct pollfd watched[] = {{keeper->stop, POLLIN}, {keeper->wake, POLLIN}};
    poll(watched, COUNT_OF(watched), LOOK_MS);
    if (watched[1].revents)
        eventfd_read(keeper->wake, &(eventfd_t){0});
    return !watched[0].revents;
}

static void *keep(void *context)
{
    BackupKeeper *keeper = context;
    do {
        Arena *arena = arena_new(SIZE_MAX);
        if (arena)
            do_rounds(keeper, arena);
        arena_free(arena);
    } while (rest(keeper));
    return NULL;
}

static void release(BackupKeeper *keeper)
{
    if (keeper->stop >= 0)
        close(keeper->stop);
    if (keeper->wake >= 0)
        close(keeper->wake);
    pthread_mutex_destroy(&keeper->mutex);
}

BackupKeeper *backup_keeper_start(Arena *arena, Pool *pool, const char *url, const char *data_dir)
{
    BackupKeeper *keeper = ARENA_NEW(arena, BackupKeeper, 1);
    *keeper = (BackupKeeper){pool, url, shelf_folder(arena, data_dir), HOUR_SECONDS};
    keeper->stop = eventfd(0, EFD_CLOEXEC);
    keeper->wake = eventfd(0, EFD_CLOEXEC);
    pthread_mutex_init(&keeper->mutex, NULL);
    if (keeper->stop >= 0 && keeper->wake >= 0 &&
        pthread_create(&keeper->thread, NULL, keep, keeper) == 0)
        return keeper;
    release(keeper);
    return NULL;
}

void backup_keeper_stop(BackupKeeper *keeper)
{
    if (!keeper)
        return;
    eventfd_write(keeper->stop, 1);
    pthread_join(keeper->thread, NULL);
    release(keeper);
}

void backup_keeper_ask(BackupKeeper *keeper)
{
    pthread_mutex_lock(&keeper->mutex);
    keeper->progress.asked++;
    pthread_mutex_unlock(&keeper->mutex);
    eventfd_write(keeper->wake, 1);
}

int backup_keeper_open(const BackupKeeper *keeper, Arena *arena, const Backup *backup)
{
    return shelf_open(arena, keeper->folder, backup);
}

/* A path, or a message that quotes one, may be any bytes. */
static const char *as_text(Arena *arena, const char *bytes)
{
    size_t length = strlen(bytes);
    return text_is_utf8(bytes, length) ? text_copy(arena, bytes, length) : "(see the server's log)";
}

BackupReport backup_keeper_report(BackupKeeper *keeper, Arena *arena)
{
    if (!keeper)
        return (BackupReport){0};
    /* In this order, a backup that is said to be done is in the list. */
    Progress progress = progress_of(keeper);
    return (BackupReport){
        .folder = as_text(arena, keeper->folder),
        .backups = shelf_list(arena, keeper->folder),
        .making = progress.busy || progress.asked != progress.answered,
        .failure = progress.failed_at ? as_text(arena, progress.failure) : NULL,
        .failed_at = progress.failed_at,
    };
}
