/* The club's own maps, to lie beneath a campaign's grid. */
#pragma once

#include "core/formats/image.h"
#include "db/db.h"

enum { MOST_MAP_IMAGES = 20 };

/* The same image again gives the same record. It has no JSON if the campaign has too many. */
Record map_image_add(Db *db, const char *campaign, const char *account, const Image *image);

Record map_image_get(Db *db, const char *campaign, const char *id);
Records map_image_page(Db *db, const char *campaign, const Page *page);

/* It has no bytes if there is none. */
Image map_image_load(Db *db, const char *campaign, const char *id);

void map_image_delete(Db *db, const char *campaign, const char *id);
