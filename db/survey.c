#include "db/survey.h"

#include "db/migrate.h"
#include "db/query.h"

static bool is_outdated(Db *db)
{
    size_t count = 0;
    const char *const *applied = column_texts(db, QUERY(db, migration_names, 0), "name");
    for (; applied[count]; count++)
        if (!embedded_find(&migration_files, applied[count]))
            return false;
    return count < migration_files.count;
}

static bool look(Db *db, void *context)
{
    Survey *survey = context;
    const PGresult *row = QUERY(db, survey_database, 0);
    *survey = (Survey){
        .major = row_int(row, 0, "major"),
        .encoding = row_text(row, 0, "encoding"),
        .schema = row_text(row, 0, "schema"),
        .quoted_schema = row_text(row, 0, "quoted_schema"),
        .is_empty = row_bool(row, 0, "is_empty"),
        .is_adjutants = row_bool(row, 0, "is_adjutants"),
    };
    survey->has_accounts = survey->is_adjutants && PQntuples(QUERY(db, survey_accounts, 0)) > 0;
    survey->is_outdated = survey->is_adjutants && is_outdated(db);
    return true;
}

const char *db_survey(Pool *pool, Arena *arena, Survey *survey)
{
    DbOutcome outcome = db_transact(pool, arena, DB_READ, look, survey);
    return outcome.error ? text_format(arena, "cannot use the database: %s", outcome.cause) : NULL;
}
