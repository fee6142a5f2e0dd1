/* Parameters and columns that are files or documents. */
#include "db/query.h"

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

void *row_document(Db *db, const PGresult *rows, int row, const char *column, const Spec *spec)
{
    const char *json = row_text(rows, row, column);
    json = json ? json : "{}";
    const Error *error;
    void *document = spec_read_bulky(db->arena, spec, json, strlen(json), &error);
    if (!document)
        db_script(db, "DO $$ BEGIN RAISE 'a stored document does not fit its spec'; END $$");
    return document;
}
