#include "db/query.h"

#include "core/base/json_writer.h"
#include "db/statement.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A page of very large things ends early, before it can pass the arena's cap. */
enum { MOST_PAGE_BYTES = 2 << 20 };

/* From pg_type, where they are fixed. */
enum {
    OID_BOOL = 16,
    OID_BIGINT = 20,
    OID_SMALLINT = 21,
    OID_INTEGER = 23,
    OID_JSON = 114,
    OID_TIMESTAMPTZ = 1184,
    OID_NUMERIC = 1700,
};

PGresult *db_query(Db *db, StatementId id, const char *const *values)
{
    int sent = PQsendQueryPrepared(db->connection->pg, db_prepare(db, id, values),
                                   statements[id].parameters, values, NULL, NULL, 0);
    return db_check(db, connection_outcome(db->connection, sent));
}

void db_query_stream(Db *db, StatementId id, const char *const *values)
{
    PGconn *pg = db->connection->pg;
    if (!PQsendQueryPrepared(pg, db_prepare(db, id, values), statements[id].parameters, values,
                             NULL, NULL, 0) ||
        !PQsetSingleRowMode(pg))
        db_check(db, NULL);
}

const char *sql_int(Db *db, long value)
{
    return text_format(db->arena, "%ld", value);
}

const char *sql_nonzero(Db *db, long value)
{
    return value ? sql_int(db, value) : NULL;
}

const char *sql_number(Db *db, Number number)
{
    return number.given ? text_format(db->arena, "%.15g", number.value) : NULL;
}

const char *sql_choice(unsigned choice, const char *const *names)
{
    return choice ? names[choice] : NULL;
}

const char *sql_bool(bool value)
{
    return value ? "t" : "f";
}

static const char *value_at(const PGresult *rows, int row, int column)
{
    bool present = row < PQntuples(rows) && column >= 0 && !PQgetisnull(rows, row, column);
    return present ? PQgetvalue(rows, row, column) : NULL;
}

const char *row_text(const PGresult *rows, int row, const char *column)
{
    int number = PQfnumber(rows, column);
    assert(number >= 0);
    return value_at(rows, row, number);
}

int row_int(const PGresult *rows, int row, const char *column)
{
    const char *text = row_text(rows, row, column);
    return text ? (int)strtol(text, NULL, 10) : 0;
}

Number row_number(const PGresult *rows, int row, const char *column)
{
    const char *text = row_text(rows, row, column);
    return (Number){text != NULL, text ? strtod(text, NULL) : 0};
}

bool row_bool(const PGresult *rows, int row, const char *column)
{
    return text_equal(row_text(rows, row, column), "t");
}

int row_choice(const PGresult *rows, int row, const char *column, const char *const *names)
{
    int index = text_index(row_text(rows, row, column), names);
    return index < 0 ? 0 : index;
}

static void write_column(JsonWriter *json, const char *key, Oid type, const char *value)
{
    switch (value ? type : OID_JSON) {
    case OID_BOOL:
        jw_bool(json, key, text_equal(value, "t"));
        break;
    case OID_BIGINT:
    case OID_SMALLINT:
    case OID_INTEGER:
    case OID_NUMERIC:
    case OID_JSON:
        jw_raw(json, key, value);
        break;
    case OID_TIMESTAMPTZ: /* 2026-03-14 19:30:00.123+00, since the session is in UTC */
        jw_text(json, key, text_format(json->out.arena, "%.10sT%.8sZ", value, value + 11));
        break;
    default:
        jw_text(json, key, value);
    }
}

static const char *columns_as_json(Db *db, const PGresult *rows, int row)
{
    JsonWriter json = jw_start(db->arena);
    jw_object(&json, NULL);
    for (int column = 0; column < PQnfields(rows); column++) {
        const char *name = PQfname(rows, column);
        if (*name != '_')
            write_column(&json, name, PQftype(rows, column), value_at(rows, row, column));
    }
    jw_end_object(&json);
    return jw_finish(&json);
}

static Record record_at(Db *db, const PGresult *rows, int row)
{
    Record record = {0};
    for (int column = 0; column < PQnfields(rows); column++) {
        const char *name = PQfname(rows, column);
        const char *value = value_at(rows, row, column);
        if (strcmp(name, "_json") == 0)
            record.json = value;
        name += *name == '_';
        if (strcmp(name, "id") == 0)
            record.id = value;
        else if (strcmp(name, "version") == 0)
            record.version = value;
        else if (strcmp(name, "sort_key") == 0)
            record.sort_key = value;
    }
    if (!record.json)
        record.json = columns_as_json(db, rows, row);
    return record;
}

Record first_record(Db *db, const PGresult *rows)
{
    return PQntuples(rows) ? record_at(db, rows, 0) : (Record){0};
}

Records all_records(Db *db, const PGresult *rows)
{
    Records records = {.items = ARENA_NEW(db->arena, Record, (size_t)PQntuples(rows))};
    size_t bytes = 0;
    for (int row = 0; row < PQntuples(rows) && bytes < MOST_PAGE_BYTES; row++) {
        records.items[records.count++] = record_at(db, rows, row);
        bytes += strlen(records.items[row].json);
    }
    records.cut_short = records.count < (size_t)PQntuples(rows);
    return records;
}

const char *const *column_texts(Db *db, const PGresult *rows, const char *column)
{
    const char **texts = ARENA_NEW(db->arena, const char *, (size_t)PQntuples(rows) + 1);
    for (int row = 0; row < PQntuples(rows); row++)
        texts[row] = row_text(rows, row, column);
    return texts;
}

const char **row_texts(Db *db, const PGresult *rows, int row, const char *column, size_t *count)
{
    json_t *array = row_tree(db, rows, row, column);
    *count = json_array_size(array);
    const char **texts = array ? ARENA_NEW(db->arena, const char *, *count + 1) : NULL;
    for (size_t i = 0; texts && i < *count; i++)
        texts[i] = json_string_value(json_array_get(array, i));
    return texts;
}
