#include "db/map_images.h"

#include "db/query.h"

Record map_image_add(Db *db, const char *campaign, const char *account, const Image *image)
{
    return first_record(db,
                        QUERY(db, map_image_add, .campaign = campaign, .account = account,
                              .media_type = image->media_type, .width = sql_int(db, image->width),
                              .height = sql_int(db, image->height),
                              .bytes = sql_bytes(db, image->bytes, image->length),
                              .most = sql_int(db, MOST_MAP_IMAGES)));
}

Record map_image_get(Db *db, const char *campaign, const char *id)
{
    return first_record(db, QUERY(db, map_image_get, .campaign = campaign, .id = id));
}

Records map_image_page(Db *db, const char *campaign, const Page *page)
{
    return all_records(db, QUERY(db, map_image_page, .campaign = campaign, PAGED_BY_ID(db, page)));
}

Image map_image_load(Db *db, const char *campaign, const char *id)
{
    return row_image(db, QUERY(db, map_image_load, .campaign = campaign, .id = id));
}

void map_image_delete(Db *db, const char *campaign, const char *id)
{
    QUERY(db, map_image_delete, .campaign = campaign, .id = id);
}
