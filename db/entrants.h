/* Who is in a campaign. The caller holds the campaign's lock for a change. */
#pragma once

#include "db/db.h"

typedef struct {
    bool in_club;     /* they are a present player of the campaign's club */
    bool in_campaign; /* by name or by playing, now or before */
    bool dropped;
    bool replaced; /* someone else now holds their command */
    bool entered;  /* by name */
    const char *team;
} Enrolment;

Enrolment enrolment_load(Db *db, const char *campaign, const char *player);
int entrant_count(Db *db, const char *campaign); /* of those who are active */

/* Enters a player, or brings one back. A team takes the spelling that it has already. */
void entrant_put(Db *db, const char *campaign, const char *player, const char *team);
void entrant_drop(Db *db, const char *campaign, const char *player, const char *today);

/* Gives `to` the command, team and unplayed fixtures of `from`, who has dropped out. */
void entrant_hand_over(Db *db, const char *campaign, const char *from, const char *to);

/* Enters the active players of one campaign in another, with their teams. */
void entrants_copy(Db *db, const char *from, const char *to);

Record entrant_get(Db *db, const char *campaign, const char *player);
Records entrant_page(Db *db, const char *campaign, const Page *page);
