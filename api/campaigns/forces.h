/* What the rest of a campaign asks of its lists and forces. */
#pragma once

#include "api/http/request.h"
#include "core/campaign/figures.h"
#include "core/campaign/force.h"
#include "core/campaign/misfit.h"
#include "core/referee/game.h"
#include "db/campaign_lists.h"
#include "db/campaigns.h"

/* The forces of those commands that have a list. */
Force *forces_replay(Db *db, const Campaign *campaign, Commands commands, size_t *count);

/* Gives the contingent what the campaign has left of this player's force, if forces persist. */
void forces_find_wear(Db *db, const Campaign *campaign, const char *player, Contingent *contingent);

/* Adds what it finds, of the forces that the caller may see. */
void forces_find_misfits(Request *request, const Campaign *campaign, Misfits *misfits);

/* As that, and their figures too, but only of the forces that are in one of the two reports. */
void forces_find_bearings(Request *request, const Campaign *campaign, const Report *one,
                          const Report *other, Figures *figures, Misfits *misfits);

typedef enum { CHORE_SUBMIT_LIST, CHORE_MEND_LIST, CHORE_PICK_DOWNGRADES } ChoreKind;

/* Something that an active player still owes the campaign. */
typedef struct {
    ChoreKind kind;
    const char *player;
    int count; /* of downgrades */
} Chore;

typedef enum { OWN_CHORES, OWN_AND_GUESTS_CHORES, EVERYONES_CHORES } Whose;

/* Those that the player `asker` may know of. */
Chore *forces_find_chores(Db *db, const Campaign *campaign, const char *asker, Whose whose,
                          size_t *count);
