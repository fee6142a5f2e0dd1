#include "api/database.h"

#include "api/backups/shelf.h"
#include "api/http/connections.h"
#include "api/interruption.h"
#include "api/log.h"
#include "db/data_owner.h"
#include "db/migrate.h"
#include "db/pg_clients.h"
#include "db/pool.h"
#include "db/survey.h"

enum { POOL_SIZE = 12 };

const char *database_connect(Arena *arena, const Config *config, ClusterUse use, Database *database)
{
    *database = (Database){0};
    const char *url = config->database_url;
    if (!url) {
        data_owner_assume(arena, config->data_dir);
        const char *failure = cluster_open(arena, config->data_dir, use, &database->cluster);
        if (failure)
            return failure;
        url = cluster_url(database->cluster);
    }
    database->url = url;
    database->pool = pool_new(url, POOL_SIZE);
    database->export_pool = pool_new(url, MOST_EXPORTS);
    if (!database->pool || !database->export_pool)
        return "there is not enough memory to start";
    if (database->cluster)
        pool_watch_disk(database->pool, cluster_home(database->cluster));
    return NULL;
}

const char *database_migrate(Arena *arena, const Database *database)
{
    const char *refusal = db_migrate(database->pool, arena, &migration_files);
    return refusal ? text_format(arena, "cannot use the database: %s", refusal) : NULL;
}

static const char *upgrade(Arena *arena, const char *folder, Database *database)
{
    const Interruption *interruption = interruption_watch(arena);
    BackupJob job = database_job(arena, database, interruption->descriptor);
    Backup made;
    const char *failure = shelf_add(&job, folder, BACKUP_UPGRADE, &made);
    database->upgrade_failed = failure && failure != pg_cancelled;
    if (failure)
        return text_format(arena,
                           "this release must change the database, and the backup that comes first "
                           "failed: %s. Nothing was changed. Mend that and start again, or run the "
                           "release that you had. For more room, make %s a link to another disk, "
                           "and under systemd name that in the unit's ReadWritePaths=",
                           failure, folder);
    interruption_allow(interruption);

    failure = database_migrate(arena, database);
    if (!failure)
        return NULL;
    database->upgrade_failed = true;
    /* The commit may be in doubt, so the database is asked. */
    Survey survey;
    if (!db_survey(database->pool, arena, &survey) && survey.is_outdated) {
        shelf_remove(arena, folder, &made);
        log_line("The database is as it was, so that backup is not kept");
    }
    return failure;
}

static const char *ready_cluster(Arena *arena, const char *folder, Database *database)
{
    Survey survey;
    const char *failure = db_survey(database->pool, arena, &survey);
    if (failure)
        return failure;
    const char *kept = survey.is_empty ? shelf_keep_newest(arena, folder) : NULL;
    if (kept)
        log_line("This database is new, but there are backups of an earlier one. To go back to "
                 "that, stop the server and restore %s",
                 kept);
    failure =
        survey.is_outdated ? upgrade(arena, folder, database) : database_migrate(arena, database);
    /* At every start, since the last may have been killed just after its commit. */
    if (!failure)
        shelf_finish_upgrade(arena, folder);
    return failure;
}

const char *database_open(Arena *arena, const Config *config, Database *database)
{
    const char *failure = database_connect(arena, config, CLUSTER_EXCLUSIVE, database);
    if (failure)
        return failure;
    return database->cluster ? ready_cluster(arena, shelf_folder(arena, config->data_dir), database)
                             : database_migrate(arena, database);
}

const char *database_visit(Arena *arena, const Config *config, Database *database)
{
    Survey survey;
    const char *failure = database_connect(arena, config, CLUSTER_VISIT, database);
    if (!failure)
        failure = db_survey(database->pool, arena, &survey);
    if (failure)
        return failure;
    if (!survey.is_adjutants)
        return "the database holds nothing of Adjutant's";
    /* With nothing to apply, migrating only checks. */
    return survey.is_outdated ? NULL : database_migrate(arena, database);
}

BackupJob database_job(Arena *arena, const Database *database, int cancel)
{
    return (BackupJob){arena, database->pool, database->url, database->cluster != NULL, cancel};
}

void database_close(Database *database)
{
    pool_free(database->pool);
    pool_free(database->export_pool);
    cluster_close(database->cluster);
    data_owner_resign();
}
