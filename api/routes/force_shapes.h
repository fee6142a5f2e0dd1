/* How a force and a unit's career are shown. */
#pragma once

#include "api/campaigns/list_guards.h"
#include "core/campaign/force.h"

extern const Spec force_spec, career_spec;

Record force_record(const Request *request, const Approach *at, const Force *force);

/* The force must have been replayed following this unit. */
Record career_record(Arena *arena, const Approach *at, const Force *force, const ForcePart *unit);
