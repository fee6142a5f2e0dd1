/* Checking the players, armies and campaign that a report names. */
#pragma once

#include "api/http/request.h"

/* Checks the whole report against the subject's club, and fills in each participant. `battle` is
 * the one that it corrects, or NULL. */
const Error *resolve_report(Request *request, Report *report, const Battle *battle);

/* Finds the revision of the participant's army: the one that `battle` has had for them, or else
 * the caller's own as it is now, which also wins while the battle is unfought. Failing both, adds a
 * fault at `pointer`. */
void resolve_army(Request *request, const Battle *battle, Participant *participant,
                  const char *pointer, Error **error);
