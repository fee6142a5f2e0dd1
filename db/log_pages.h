/* Reading a club's log: its own entries, rulings on battles, and imports, as one list. */
#pragma once

#include "db/db.h"

/* Newest first, less what a map's fog hides from the viewer. With `campaign`, only what concerns
 * it. */
Records log_page(Db *db, Viewer viewer, const char *club, const char *campaign, const Page *page);
