#include "db/photos.h"

#include "db/query.h"

Record photo_add(Db *db, const char *battle, const char *player, const Image *image)
{
    return first_record(db,
                        QUERY(db, photo_add, .battle = battle, .player = player,
                              .media_type = image->media_type, .width = sql_int(db, image->width),
                              .height = sql_int(db, image->height),
                              .bytes = sql_bytes(db, image->bytes, image->length),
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
    return row_image(db, QUERY(db, photo_image, .battle = battle, .id = id));
}

const char *photo_adder(Db *db, const char *battle, const char *id)
{
    return row_text(QUERY(db, photo_adder, .battle = battle, .id = id), 0, "player_id");
}

void photo_delete(Db *db, const char *id)
{
    QUERY(db, photo_delete, .id = id);
}
