/* The list rules, M1 in docs/macduff.md. */
#pragma once

#include "core/army/list_check.h"
#include "core/rulesets/macduff/list.h"

const ListCheck *mac_check(Arena *arena, const MacList *list);
