/* A club's news. Only its organisers' posts are stored; the rest is read from the records. */
#pragma once

#include "db/db.h"

extern const char *const news_kind_names[];

/* Newest first. */
Records news_page(Db *db, const char *club, const Page *page);

Record post_add(Db *db, const char *club, const char *author, const char *text);
Record post_get(Db *db, const char *club, const char *id);
Record post_update(Db *db, const char *club, const char *id, const char *text);

/* False if the club has no such post. */
bool post_delete(Db *db, const char *club, const char *id);
