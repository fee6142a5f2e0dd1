#include "db/migrate.h"

#include "db/query.h"

static const char lock_and_open_ledger[] = "SELECT pg_advisory_xact_lock(0, 0);"
                                           "CREATE TABLE IF NOT EXISTS schema_migrations ("
                                           "    name text PRIMARY KEY,"
                                           "    checksum bytea NOT NULL,"
                                           "    applied_at timestamptz NOT NULL DEFAULT now())";

typedef struct {
    const EmbeddedFiles *migrations;
    const char *refusal;
    const char *running; /* the name of the one in hand */
} Migration;

static const char *check_not_newer(Db *db, const EmbeddedFiles *migrations)
{
    const PGresult *applied = QUERY(db, migration_names, 0);
    for (int row = 0; row < PQntuples(applied); row++)
        if (!embedded_find(migrations, row_text(applied, row, "name")))
            return text_format(db->arena, "a newer release of Adjutant has used it (it has %s)",
                               row_text(applied, row, "name"));
    return NULL;
}

static const char *apply(Db *db, const EmbeddedFile *file)
{
    const PGresult *applied = QUERY(db, migration_check, .name = file->name, .sql = file->bytes);
    if (PQntuples(applied) == 0) {
        db_script(db, file->bytes);
        QUERY(db, migration_record, .name = file->name, .sql = file->bytes);
    } else if (!row_bool(applied, 0, "unchanged")) {
        return text_format(db->arena, "it was made with a different %s", file->name);
    }
    return NULL;
}

static bool migrate(Db *db, void *context)
{
    Migration *migration = context;
    const char *encoding = PQparameterStatus(db->connection->pg, "server_encoding");
    if (!text_equal(encoding, "UTF8")) {
        migration->refusal = text_format(db->arena, "its encoding is %s, not UTF8", encoding);
        return false;
    }
    db_lift_timeouts(db); /* another server may hold the lock for as long as its migrations take */
    db_script(db, lock_and_open_ledger);
    migration->refusal = check_not_newer(db, migration->migrations);
    for (size_t i = 0; !migration->refusal && i < migration->migrations->count; i++) {
        const EmbeddedFile *file = &migration->migrations->files[i];
        migration->running = file->name;
        migration->refusal = apply(db, file);
    }
    migration->running = NULL;
    return !migration->refusal;
}

const char *db_migrate(Pool *pool, Arena *arena, const EmbeddedFiles *migrations)
{
    Migration migration = {.migrations = migrations};
    DbOutcome outcome = db_transact(pool, arena, DB_WRITE, migrate, &migration);
    if (outcome.error && migration.running)
        return text_format(arena, "%s failed, so nothing was changed: %s", migration.running,
                           outcome.cause);
    return outcome.error ? outcome.cause : migration.refusal;
}
