#include "api/commands.h"
#include "api/database.h"
#include "api/interruption.h"
#include "api/log.h"
#include "db/data_owner.h"
#include "db/partial_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *write_to(const BackupJob *job, const char *path)
{
    PartialFile file;
    const char *failure = partial_file_open(job->arena, path, &file);
    if (!failure)
        failure = backup_write(job, file.descriptor);
    if (!failure)
        failure = partial_file_keep(&file);
    partial_file_close(&file);
    return failure;
}

int command_backup(Arena *arena, const Config *config)
{
    const char *path = config->words[1];
    Database database;
    const char *failure = database_connect(arena, config, CLUSTER_VISIT, &database);
    if (!failure) {
        BackupJob job = database_job(arena, &database, watch_for_interruption(arena));
        data_owner_resign(); /* the backup is the caller's file */
        failure = write_to(&job, path);
    }
    database_close(&database);
    if (failure)
        return log_failure("no backup was made: %s", failure);
    printf("Backed up to %s\n", path);
    return EXIT_SUCCESS;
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

static int restore(Arena *arena, const Config *config, int file, Database *database)
{
    const char *path = config->words[1];
    const char *failure = database_connect(arena, config, CLUSTER_EXCLUSIVE, database);
    if (failure)
        return log_failure("cannot restore %s: %s", path, failure);
    BackupJob job = database_job(arena, database, watch_for_interruption(arena));
    failure = backup_restore(&job, file);
    if (failure)
        return log_failure("cannot restore %s: %s", path,
                           failure == backup_needs_empty ? explain_not_empty(arena, config)
                                                         : failure);

    failure = database_migrate(arena, database);
    if (!failure)
        failure = backup_analyse(&job);
    if (failure)
        return log_failure("%s is restored, but could not be made ready: %s", path, failure);
    printf("Restored %s\n", path);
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
