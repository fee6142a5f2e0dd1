/* Clubs. */
#pragma once

#include "db/db.h"

typedef enum { VISIBILITY_PRIVATE, VISIBILITY_PUBLIC } Visibility;
extern const char *const visibility_names[];

enum { USUAL_DAYS_TO_CONFIRM = 7 };

typedef struct {
    const char *name;
    Visibility visibility;
    const char *time_zone; /* NULL for UTC, or in an update for no change */
    int confirm_after_days;
    bool confirm_after_days_given; /* if not, the default, or in an update no change */
} Club;

/* Returns its id. */
const char *club_add(Db *db, const Club *club);

/* Returns whether its time zone changed. */
bool club_update(Db *db, const char *id, const Club *club);

Record club_get(Db *db, const char *id, Viewer viewer);

/* The sample club is listed only for its own players. */
Records club_page(Db *db, Viewer viewer, bool only_mine, const Page *page);

/* The date where the club is, that many days before today. */
const char *club_day(Db *db, const char *id, int days_ago);

bool time_zone_exists(Db *db, const char *name);
