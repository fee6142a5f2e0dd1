/* Rosters for the tests, in XML with ' for ". */
#pragma once

#include "core/formats/roster/roster.h"
#include "core/rulesets/roster/list.h"
#include "tests/core/shorthand.h"
#include "tests/core/zipped.h"

/* A roster of one force, which holds these selections. */
Bytes roster_of(const char *selections);

/* Reads a file that must be taken, and whose list must decode. */
RosterFile imported(Bytes file);
const RosterList *list_of(RosterFile file);
