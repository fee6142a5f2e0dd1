/* What a map's fog leaves someone of its battles. The rules are functions of the schema. */
#pragma once

#include "db/db.h"

/* Of a battle, the part is its result. Of a list, it is the formations that were engaged. */
typedef enum { SIGHT_WHOLE, SIGHT_PART, SIGHT_NONE } Sight;

/* What one participant has in a battle. */
typedef struct {
    Sight sight; /* the viewer's, of their army */
    bool listed; /* that army is a map campaign's list */
    const char *
        *parts; /* the ids of it that are engaged; NULL if the battle fights no engagement */
    size_t parts_count;
} Commitment;

/* `report` is 0 for the one that stands. */
Commitment fog_commitment(Db *db, const char *battle, int report, const char *player,
                          Viewer viewer);

/* Whether it is a map's, and is not over. Takes NULL. */
bool fog_covers(Db *db, const char *campaign);

typedef struct {
    bool seer;
    const char *side;       /* that they command for now, or NULL */
    const char *allegiance; /* that, or the side that they left */
} FogStanding;

FogStanding fog_standing(Db *db, const char *campaign, const char *player);

/* Everyone who has served on the side that this player commands for, or last did. */
const char **fog_comrades(Db *db, const char *campaign, const char *player, size_t *count);

/* Which of a battle's first two sides attacks in its engagement, or -1. */
int fog_attacker(Db *db, const char *battle);

/* Tells each campaign that has secrets, and each side of a map, that this admin has downloaded the
 * backup made at this instant. A club in which the admin has a player is told who it was. */
void fog_log_download(Db *db, const char *account, const char *made_at);
