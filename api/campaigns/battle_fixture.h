/* Which fixture a report plays. */
#pragma once

#include "api/http/request.h"

/* A report that names a fixture of this club, and no campaign, is in that fixture's. */
void report_take_fixtures_campaign(Request *request, Report *report);

/* Checks the fixture that the report names. If it is silent, it keeps that of `battle`, which it
 * corrects, while its players fit; or else takes the first that they have yet to play. */
const Error *report_find_fixture(Request *request, Report *report, const Battle *battle);
