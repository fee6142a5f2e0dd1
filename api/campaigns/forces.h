/* What the rest of a campaign asks of its lists and forces. */
#pragma once

#include "api/http/request.h"
#include "core/campaign/figures.h"
#include "core/campaign/misfit.h"
#include "core/referee/game.h"
#include "db/campaigns.h"

/* Gives each participant their campaign list, and checks their losses against their units. The
 * report's players and armies have been found. `campaign` is NULL for a friendly, and `battle` is
 * the one that the report corrects, or NULL. */
void forces_resolve_report(Request *request, const Campaign *campaign, Report *report,
                           const Battle *battle, Error **error);

/* For a copy of the battle's report, as it is confirmed: gives the lists again, since one may have
 * been hidden from the reporter. Returns whether that brought any in. */
bool forces_complete_report(Request *request, Report *report, const Battle *battle);

/* Gives the lists to a battle that is about to start, the hidden ones too. */
void forces_field_lists(Request *request, const Campaign *campaign, Report *report);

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

/* Everyone's that the player `asker` may know of, or with `player` only theirs. */
Chore *forces_find_chores(Db *db, const Campaign *campaign, const char *player, const char *asker,
                          size_t *count);
