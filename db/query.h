/* Running the named statements of the .sql files, and reading their rows. Private to db/. */
#pragma once

#include "core/base/spec.h"
#include "core/formats/image.h"
#include "db/connection.h"

/* Parameters go by the names that they have in the SQL. One that is left out is NULL:
 *
 *     QUERY(db, club_get, .id = id, .viewer = account)
 */
#define QUERY(db, name, ...) db_query((db), SQL_##name, (union sql_##name){{__VA_ARGS__}}.values)

/* As QUERY, but it only begins. See stream.h. */
#define QUERY_STREAM(db, name, ...)                                                                \
    db_query_stream((db), SQL_##name, (union sql_##name){{__VA_ARGS__}}.values)

/* The parameters of a statement that returns a page, in order of id, of a key, or of both. */
#define PAGED_BY_ID(db, page)                                                                      \
    .limit = sql_int((db), (page)->limit + 1), .after_id = (page)->after_id
#define PAGED_BY_KEY(db, page)                                                                     \
    .limit = sql_int((db), (page)->limit + 1), .after_key = (page)->after_key
#define PAGED(db, page) PAGED_BY_ID(db, page), .after_key = (page)->after_key

/* The parameters of {{club_is_visible}}. */
#define SEEN_BY(who) .viewer = (who).account, .viewer_club = (who).club

PGresult *db_query(Db *db, StatementId id, const char *const *values);

void db_query_stream(Db *db, StatementId id, const char *const *values);

const char *sql_int(Db *db, long value);
const char *sql_nonzero(Db *db, long value); /* NULL for 0 */
const char *sql_number(Db *db, Number number);
const char *sql_choice(unsigned choice, const char *const *names); /* NULL for the first */
const char *sql_bool(bool value);
const char *sql_bytes(Db *db, const char *bytes, size_t length);

/* NULL, 0 or false for an SQL NULL, and for a row that is not there. */
const char *row_text(const PGresult *rows, int row, const char *column);
int row_int(const PGresult *rows, int row, const char *column);
Number row_number(const PGresult *rows, int row, const char *column);
bool row_bool(const PGresult *rows, int row, const char *column);
int row_choice(const PGresult *rows, int row, const char *column, const char *const *names);

/* The items of a JSON array of texts. NULL for an SQL NULL, though not for an empty one. */
const char **row_texts(Db *db, const PGresult *rows, int row, const char *column, size_t *count);

/* Of every row, in a list that ends with NULL. */
const char *const *column_texts(Db *db, const PGresult *rows, const char *column);

/* From the first row's media_type, width, height and bytes. With no row, it has no bytes. */
Image row_image(Db *db, const PGresult *rows);

/* For a stored document that cannot be read. It fails as a query does, so only this request does.
 */
_Noreturn void db_reject_document(Db *db);

/* A column of JSON. NULL for an SQL NULL. */
json_t *row_tree(Db *db, const PGresult *rows, int row, const char *column);

/* A document that was stored through this spec. An SQL NULL is read as an empty one. One that
 * cannot be read fails as a query does. */
void *row_document(Db *db, const PGresult *rows, int row, const char *column, const Spec *spec);

/* Each column becomes a member of the record's JSON, unless its name starts with "_". The
 * columns `id`, `version` or `_version`, and `_sort_key` fill in the rest of the record. A column
 * `_json` is the whole of its JSON. */
Record first_record(Db *db, const PGresult *rows);
Records all_records(Db *db, const PGresult *rows);
