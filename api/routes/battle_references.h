/* Checking the players, armies and campaign that a report names. */
#pragma once

#include "api/http/request.h"

/* Checks the whole report against the subject's club, and fills in each participant. An army that
 * `previous` has, unless that is NULL, keeps the list that it had there. */
const Error *resolve_report(Request *request, Report *report, const Report *previous);

/* Gives the participant the caller's army as it is now, and its faction if they have none. Or adds
 * a fault at `pointer`. */
void resolve_own_army(Request *request, Participant *participant, const char *pointer,
                      Error **error);
