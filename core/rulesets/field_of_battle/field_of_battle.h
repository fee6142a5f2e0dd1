#pragma once

#include "core/rulesets/ruleset.h"

extern const Ruleset field_of_battle;
