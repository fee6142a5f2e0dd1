/* Who may read an army besides its owner. */
#pragma once

#include "db/db.h"

typedef enum { SHARED_WITH_NOBODY, SHARED_WITH_CLUB, SHARED_BY_LINK } ArmyVisibility;

extern const char *const army_visibility_names[];

typedef struct {
    ArmyVisibility visibility;
    const char *club;
    const char *code; /* of its link */
} Sharing;

Sharing army_sharing(Db *db, const char *id);
void army_share(Db *db, const char *id, const Sharing *sharing);

/* `club` if the account is a member of it, or with no `club`, their only one. Otherwise NULL. */
const char *army_sharing_club(Db *db, const char *account, const char *club);

/* The id of the army whose link has this code, or NULL. */
const char *army_by_link(Db *db, const char *code);

/* Those that the club's present members have shared with it. */
Records army_club_page(Db *db, const char *club, const Page *page);
