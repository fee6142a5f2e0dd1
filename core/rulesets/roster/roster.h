/* An imported list, of any game. Its costs are summed, and its legality is not known. */
#pragma once

#include "core/rulesets/ruleset.h"

extern const Ruleset roster_list;
