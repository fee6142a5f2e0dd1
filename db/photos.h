/* A battle's photos. */
#pragma once

#include "core/formats/image.h"
#include "db/db.h"

enum { MOST_PHOTOS = 12 };

/* Gives the photo that the battle has already, if it is the same image, and no record if the
 * battle has MOST_PHOTOS others. The caller holds the battle's lock. */
Record photo_add(Db *db, const char *battle, const char *player, const Image *image);

Record photo_get(Db *db, const char *battle, const char *id);
Records photo_page(Db *db, const char *battle, const Page *page);

/* Its bytes are NULL if there is no such photo. */
Image photo_image(Db *db, const char *battle, const char *id);

/* NULL if there is no such photo. */
const char *photo_adder(Db *db, const char *battle, const char *id);

void photo_delete(Db *db, const char *id);
