/* Deadlines for calendars, and the secret links by which calendar apps fetch them. */
#pragma once

#include "core/formats/icalendar.h"
#include "db/db.h"

enum { MOST_CALENDAR_EVENTS = 2000 };

/* One of the two is given. */
typedef struct {
    const char *campaign;
    const char *player;
} CalendarOf;

/* The latest MOST_CALENDAR_EVENTS, oldest first. Each links to its page under `public_url`. */
Calendar calendar_load(Db *db, CalendarOf of, const char *public_url);

typedef struct {
    const char *account;
    const char *club;
} LinkOwner;

/* With no `campaign`, it gives the owner's own calendar. */
Record calendar_link_add(Db *db, LinkOwner owner, const char *campaign, const char *secret_hash);
int calendar_link_count(Db *db, LinkOwner owner);
Record calendar_link_get(Db *db, LinkOwner owner, const char *id);
Records calendar_link_page(Db *db, LinkOwner owner, const Page *page);

/* False if they have no such link. */
bool calendar_link_delete(Db *db, LinkOwner owner, const char *id);

/* Neither is given if there is no such link, or its owner has left the club. */
CalendarOf calendar_link_follow(Db *db, const char *secret_hash);
