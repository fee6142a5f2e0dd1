#pragma once

#include "core/rulesets/ruleset.h"

extern const Ruleset book_of_war;
