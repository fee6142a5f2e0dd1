/* A map's fog, as it bears on filing and reading its battles. Who may know of one at all is settled
 * when it is looked up as a subject. */
#pragma once

#include "api/http/request.h"
#include "db/armies.h"
#include "db/fog.h"

extern const Error battle_veiled;

/* Why the fog forbids the caller this report, which corrects `battle` unless that is NULL. It comes
 * before anything is looked up, so that no fault can tell of a secret. If the caller sees only the
 * battle's result, the report is left saying nothing of lists and losses, which are thus kept. */
const Error *fog_admit_report(Request *request, Report *report, const Battle *battle);

/* For a report that has been filed, and so has its engagement: under fog, new losses must be of
 * units that were engaged. `previous` may be NULL. */
const Error *fog_check_losses(Request *request, const char *battle, const Report *report,
                              const Report *previous);

/* What the participant had on the table, as far as the caller may see it; or NULL. Of a map's list
 * that is the engaged formations, whoever asks. */
const SavedArmy *fog_army_as_played(const Request *request, const Participant *participant,
                                    const Commitment *commitment);
