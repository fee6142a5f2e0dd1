#pragma once

#include "core/rulesets/ruleset.h"

extern const Ruleset tcs;
