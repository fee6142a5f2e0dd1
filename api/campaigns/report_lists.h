/* The lists and losses of a report. */
#pragma once

#include "api/http/request.h"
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
