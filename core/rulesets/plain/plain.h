/* A list for any game whose rules Adjutant does not know: groups, units, counts and costs. */
#pragma once

#include "core/rulesets/ruleset.h"

extern const Ruleset plain_list;
