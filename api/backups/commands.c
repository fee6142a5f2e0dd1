#include "api/commands.h"
#include "api/backups/shelf.h"
#include "api/database.h"
#include "api/interruption.h"
#include "api/log.h"
#include "db/data_owner.h"
#include "db/partial_file.h"
#include "db/survey.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *write_without_limit(const void *job, int file)
{
    return backup_write(job, file, 0);
}

/* Not by its URL, which may hold a password. */
static const char *database_in_words(Arena *arena, const Config *config)
{
    return config->database_url ? "the database at the given URL"
                                : text_format(arena, "the private cluster in %s", config->data_dir);
}

static bool may_be_precious(const BackupJob *job, const char *path)
{
    struct stat kind;
    if (stat(path, &kind) != 0 || !S_ISREG(kind.st_mode) || kind.st_size == 0)
        return false;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return true;
    bool unused = backup_is_of_unused_site(job, file);
    close(file);
    return !unused;
}

static const char *back_up(Arena *arena, const Config *config, const Database *database)
{
    const char *path = config->words[1];
    Survey survey;
    const char *failure = db_survey(database->pool, arena, &survey);
    if (failure)
        return failure;
    data_owner_resign(); /* the backup is the caller's file */
    BackupJob job = database_job(arena, database, interruption_watch(arena)->descriptor);
    /* A site that nobody has used is seldom the one that was meant. */
    if (survey.is_adjutants && !survey.has_accounts && may_be_precious(&job, path))
        return text_format(arena,
                           "%s has no admin, so %s was left as it is. Check --data-dir and "
                           "--database-url, or name a new file",
                           database_in_words(arena, config), path);
    failure = partial_file_write(arena, path, write_without_limit, &job);
    if (!failure)
        printf("Backed up %s%s to %s\n", database_in_words(arena, config),
               survey.has_accounts ? "" : ", which has no admin,", path);
    return failure;
}

int command_backup(Arena *arena, const Config *config)
{
    Database database;
    const char *failure = database_connect(arena, config, CLUSTER_VISIT, &database);
    if (!failure)
        failure = back_up(arena, config, &database);
    database_close(&database);
    return failure ? log_failure("no backup was made: %s", failure) : EXIT_SUCCESS;
}

static const char *explain_not_empty(Arena *arena, const Config *config)
{
    if (config->database_url)
        return "the database is not empty. Make a new one with createdb, and give its URL";
    return text_format(arena,
                       "the database is not empty, as running the server even once fills it. To "
                       "put the backup in its place, move %s/postgres somewhere else, and restore "
                       "again. To keep both, give another --data-dir",
                       config->data_dir);
}

static int refuse_restore(Arena *arena, const Config *config, const Database *database,
                          const char *failure)
{
    /* An empty one would be in the way of putting back one that was moved aside. */
    if (database->cluster)
        cluster_disown(database->cluster);
    return log_failure("cannot restore %s: %s", config->words[1],
                       failure == backup_needs_empty ? explain_not_empty(arena, config) : failure);
}

static int restore(Arena *arena, const Config *config, int file, Database *database)
{
    const char *path = config->words[1];
    const char *failure = database_connect(arena, config, CLUSTER_EXCLUSIVE, database);
    if (failure)
        return refuse_restore(arena, config, database, failure);
    const Interruption *interruption = interruption_watch(arena);
    BackupJob job = database_job(arena, database, interruption->descriptor);
    const char *made_at = NULL;
    failure = backup_restore(&job, file, &made_at);
    if (failure)
        return refuse_restore(arena, config, database, failure);
    const char *kept =
        database->cluster ? shelf_keep_newest(arena, shelf_folder(arena, config->data_dir)) : NULL;
    interruption_allow(interruption);

    failure = database_migrate(arena, database);
    if (!failure)
        failure = backup_analyse(&job);
    if (failure)
        return log_failure("%s is restored, but could not be made ready: %s", path, failure);
    printf("Restored %s, which was made at %s, into %s\n", path, made_at,
           database_in_words(arena, config));
    if (kept)
        printf("The last backup from before this is kept as %s\n", kept);
    return EXIT_SUCCESS;
}

int command_restore(Arena *arena, const Config *config)
{
    const char *path = config->words[1];
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return log_failure("cannot read %s: %s", path, strerror(errno));
    Database database = {0};
    struct stat kind;
    int status = fstat(file, &kind) == 0 && S_ISREG(kind.st_mode)
                     ? restore(arena, config, file, &database)
                     : log_failure("%s is not an ordinary file", path);
    database_close(&database);
    close(file);
    return status;
}
