/* Parameters and columns that are files or documents. */
#include "db/query.h"

#include "core/base/json_reader.h"

#include <stdlib.h>
#include <string.h>

static const char *owned(Db *db, unsigned char *from_libpq)
{
    if (!from_libpq)
        arena_exhausted(db->arena);
    arena_defer(db->arena, PQfreemem, from_libpq);
    return (const char *)from_libpq;
}

const char *sql_bytes(Db *db, const char *bytes, size_t length)
{
    size_t escaped;
    return owned(
        db, PQescapeByteaConn(db->connection->pg, (const unsigned char *)bytes, length, &escaped));
}

Image row_image(Db *db, const PGresult *rows)
{
    Image image = {row_text(rows, 0, "media_type"), row_int(rows, 0, "width"),
                   row_int(rows, 0, "height")};
    const char *escaped = row_text(rows, 0, "bytes");
    if (escaped)
        image.bytes = owned(db, PQunescapeBytea((const unsigned char *)escaped, &image.length));
    return image;
}

void db_reject_document(Db *db)
{
    db_script(db, "DO $$ BEGIN RAISE 'a stored document does not fit its spec'; END $$");
    abort(); /* a failed script does not return */
}

json_t *row_tree(Db *db, const PGresult *rows, int row, const char *column)
{
    const char *json = row_text(rows, row, column);
    json_t *tree = NULL;
    if (json && json_read(db->arena, json, strlen(json), &tree))
        db_reject_document(db);
    return tree;
}

void *row_document(Db *db, const PGresult *rows, int row, const char *column, const Spec *spec)
{
    const char *json = row_text(rows, row, column);
    json = json ? json : "{}";
    const Error *error;
    void *document = spec_read_bulky(db->arena, spec, json, strlen(json), &error);
    if (!document)
        db_reject_document(db);
    return document;
}
