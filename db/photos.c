#include "db/photos.h"

#include "db/query.h"

static const char *owned(Db *db, unsigned char *from_libpq)
{
    if (!from_libpq)
        arena_exhausted(db->arena);
    arena_defer(db->arena, PQfreemem, from_libpq);
    return (const char *)from_libpq;
}

Record photo_add(Db *db, const char *battle, const char *player, const Image *image)
{
    size_t length;
    const char *bytes =
        owned(db, PQescapeByteaConn(db->connection->pg, (const unsigned char *)image->bytes,
                                    image->length, &length));
    return first_record(db,
                        QUERY(db, photo_add, .battle = battle, .player = player,
                              .media_type = image->media_type, .width = sql_int(db, image->width),
                              .height = sql_int(db, image->height), .bytes = bytes,
                              .most = sql_int(db, MOST_PHOTOS)));
}

Record photo_get(Db *db, const char *battle, const char *id)
{
    return first_record(db, QUERY(db, photo_get, .battle = battle, .id = id));
}

Records photo_page(Db *db, const char *battle, const Page *page)
{
    return all_records(db, QUERY(db, photo_page, .battle = battle, PAGED_BY_ID(db, page)));
}

Image photo_image(Db *db, const char *battle, const char *id)
{
    const PGresult *rows = QUERY(db, photo_image, .battle = battle, .id = id);
    Image image = {row_text(rows, 0, "media_type"), row_int(rows, 0, "width"),
                   row_int(rows, 0, "height")};
    const char *escaped = row_text(rows, 0, "bytes");
    if (escaped)
        image.bytes = owned(db, PQunescapeBytea((const unsigned char *)escaped, &image.length));
    return image;
}

const char *photo_adder(Db *db, const char *battle, const char *id)
{
    return row_text(QUERY(db, photo_adder, .battle = battle, .id = id), 0, "player_id");
}

void photo_delete(Db *db, const char *id)
{
    QUERY(db, photo_delete, .id = id);
}
