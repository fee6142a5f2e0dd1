#include "db/backup.h"

#include "db/migrate.h"
#include "db/pg_clients.h"
#include "db/query.h"
#include "db/survey.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_PRINTED = 256 << 10 };

static const char not_ours[] = "it is not a backup of Adjutant's";

static PgClient client_for(const BackupJob *job, const Survey *survey)
{
    return (PgClient){job->arena, job->url, survey->major, job->cancel};
}

/* Unpacking every table finds a short or damaged file, which listing them would not. */
static const char *read_through(const PgClient *client, int file)
{
    const char *const arguments[] = {"pg_restore", "--file=-", NULL};
    return pg_client_run(client, (PgCall){arguments, .input = file});
}

const char *backup_write(const BackupJob *job, int file, uint64_t most_bytes)
{
    Survey survey;
    const char *failure = db_survey(job->pool, job->arena, &survey);
    if (failure)
        return failure;
    if (!survey.is_adjutants)
        return "the database holds nothing of Adjutant's";

    /* Only our schema: the role may be unable to read the others. */
    const char *const arguments[] = {
        "pg_dump",
        "--format=custom",
        "--lock-wait-timeout=10min",
        text_format(job->arena, "--schema=%s", survey.quoted_schema),
        NULL,
    };
    PgClient client = client_for(job, &survey);
    failure = pg_client_run(
        &client, (PgCall){arguments, .connects = true, .output = file, .most_bytes = most_bytes});
    return failure ? failure : read_through(&client, file);
}

/* A backup's own list of its migrations. */
typedef struct {
    const char *quoted_schema;
    const char *rows; /* as COPY writes them: name, checksum and time */
    const char *refusal;
} Ledger;

/* Gives the start of what pg_restore prints about a file. */
static const char *ask_about(const PgClient *client, int file, const char *const *arguments,
                             const char **printed)
{
    char *text = arena_alloc(client->arena, MOST_PRINTED + 1);
    *printed = text;
    int output = memfd_create("printed", MFD_CLOEXEC);
    if (output < 0)
        return strerror(errno);
    const char *failure =
        pg_client_run(client, (PgCall){arguments, .input = file, .output = output});
    if (!failure && pread(output, text, MOST_PRINTED, 0) < 0)
        failure = strerror(errno);
    close(output);
    return failure;
}

static const char *read_date(const PgClient *client, int file, const char **made_at)
{
    static const char label[] = "Archive created at ";
    const char *const arguments[] = {"pg_restore", "--list", NULL};
    const char *list;
    const char *failure = ask_about(client, file, arguments, &list);
    const char *found = strstr(list, label);
    const char *date = found ? found + strlen(label) : "an unknown time";
    *made_at = text_copy(client->arena, date, strcspn(date, "\n"));
    return failure;
}

static const char *read_ledger(const PgClient *client, int file, Ledger *ledger)
{
    const char *const arguments[] = {"pg_restore", "--data-only", "--table=schema_migrations",
                                     "--file=-", NULL};
    const char *script;
    const char *failure = ask_about(client, file, arguments, &script);
    if (failure)
        return failure;

    const char *copy = strstr(script, "\nCOPY ");
    const char *table = copy ? strstr(copy, ".schema_migrations (name, checksum") : NULL;
    const char *rows = table ? strchr(table, '\n') : NULL;
    const char *end = rows ? strstr(rows, "\n\\.\n") : NULL;
    if (!end)
        return not_ours;
    copy += strlen("\nCOPY ");
    ledger->quoted_schema = text_copy(client->arena, copy, (size_t)(table - copy));
    ledger->rows = text_copy(client->arena, rows + 1, (size_t)(end - rows));
    return text_starts_with(ledger->rows, migration_files.files[0].name) ? NULL : not_ours;
}

bool backup_is_of_unused_site(const BackupJob *job, int file)
{
    Survey survey;
    if (db_survey(job->pool, job->arena, &survey))
        return false;
    PgClient client = client_for(job, &survey);
    const char *const arguments[] = {"pg_restore", "--data-only", "--table=accounts", "--file=-",
                                     NULL};
    const char *script;
    if (read_ledger(&client, file, &(Ledger){0}) || ask_about(&client, file, arguments, &script))
        return false;
    /* Every row was seen, and none has a true field: `admin` is the table's only boolean. */
    return strstr(script, "\n\\.\n") && !strstr(script, "\tt\t") && !strstr(script, "\tt\n");
}

/* Makes now the refusals that migrating would make once the database was no longer empty. */
static bool check_ledger(Db *db, void *context)
{
    Ledger *ledger = context;
    for (const char *row = ledger->rows; *row && !ledger->refusal; row = strchr(row, '\n') + 1) {
        const char *name = text_copy(db->arena, row, strcspn(row, "\t\n"));
        const EmbeddedFile *known = embedded_find(&migration_files, name);
        if (!known) {
            ledger->refusal = text_format(db->arena,
                                          "a newer release of Adjutant made it (it has %s). "
                                          "Install that release, and restore with it",
                                          name);
            break;
        }
        const char *sum = row_text(QUERY(db, backup_checksum, .sql = known->bytes), 0, "checksum");
        if (!text_starts_with(row, text_format(db->arena, "%s\t\\\\x%s", name, sum)))
            ledger->refusal = text_format(db->arena, "it was made with a different %s", name);
    }
    return true;
}

static const char *check_file(const BackupJob *job, const PgClient *client, int file,
                              Ledger *ledger)
{
    char magic[sizeof "PGDMP"] = "";
    if (pread(file, magic, sizeof magic - 1, 0) < 0)
        return strerror(errno);
    if (!text_equal(magic, "PGDMP"))
        return not_ours;

    const char *failure = read_through(client, file);
    if (failure && strstr(failure, "unsupported version"))
        return text_format(job->arena,
                           "a newer PostgreSQL than this one, %d, made it. Restore it into that",
                           client->major);
    if (text_starts_with(failure, "pg_restore: "))
        return text_format(job->arena, "it is cut short or damaged (%s)", failure);
    if (!failure)
        failure = read_ledger(client, file, ledger);
    if (failure)
        return failure;
    DbOutcome outcome = db_transact(job->pool, job->arena, DB_READ, check_ledger, ledger);
    return outcome.error ? outcome.cause : ledger->refusal;
}

static bool adopt_schema(Db *db, void *context)
{
    const Ledger *ledger = context;
    const PGresult *row = QUERY(db, backup_schema_adoption, .schema = ledger->quoted_schema);
    db_script(db, row_text(row, 0, "script"));
    return true;
}

/* pg_restore puts tables back in the schema that they came from. */
static const char *match_schema(const BackupJob *job, Ledger *ledger, Survey *survey)
{
    if (text_equal(ledger->quoted_schema, survey->quoted_schema))
        return NULL;
    if (!job->is_private)
        return text_format(job->arena,
                           "its tables belong in the schema %s. Make that schema, and put it first "
                           "in this role's search_path",
                           ledger->quoted_schema);
    DbOutcome outcome = db_transact(job->pool, job->arena, DB_WRITE, adopt_schema, ledger);
    return outcome.error ? outcome.cause : db_survey(job->pool, job->arena, survey);
}

const char backup_needs_empty[] = "the database is not empty";

const char *backup_restore(const BackupJob *job, int file, const char **made_at)
{
    Survey survey;
    const char *failure = db_survey(job->pool, job->arena, &survey);
    if (failure)
        return failure;
    if (!text_equal(survey.encoding, "UTF8"))
        return text_format(job->arena, "the database's encoding is %s, not UTF8", survey.encoding);

    /* The file first, so that nobody clears a database to make way for a bad one. */
    PgClient client = client_for(job, &survey);
    Ledger ledger = {.rows = ""};
    failure = check_file(job, &client, file, &ledger);
    if (!failure)
        failure = read_date(&client, file, made_at);
    if (!failure)
        failure = survey.is_empty ? match_schema(job, &ledger, &survey) : backup_needs_empty;
    if (failure)
        return failure;

    /* Triggers are made after the rows are in, so no tally is counted again. */
    const char *const arguments[] = {
        "pg_restore",
        "--single-transaction",
        "--no-owner",
        "--no-privileges",
        "--no-tablespaces",
        text_format(job->arena, "--schema=%s", survey.schema),
        NULL,
    };
    failure = pg_client_run(&client, (PgCall){arguments, .connects = true, .input = file});
    /* From version 17 it begins by setting this, which no older server knows. */
    if (failure && strstr(failure, "transaction_timeout"))
        return text_format(job->arena,
                           "this pg_restore is too new for PostgreSQL %d. Restore into the private "
                           "cluster, or into a server of pg_restore's own version",
                           survey.major);
    return failure;
}

static bool analyse(Db *db, void *context)
{
    (void)context;
    db_lift_timeouts(db);
    db_script(db, "ANALYZE");
    return true;
}

const char *backup_analyse(const BackupJob *job)
{
    DbOutcome outcome = db_transact(job->pool, job->arena, DB_WRITE, analyse, NULL);
    return outcome.error ? outcome.cause : NULL;
}
