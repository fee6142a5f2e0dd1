/* An order of battle's numbers and its faults: T5 and T6 in docs/tcs.md. */
#pragma once

#include "core/army/list_form.h"
#include "core/rulesets/tcs/list.h"
#include "core/rulesets/tcs/types.h"

extern const ListForm tcs_list_form;

ListCheck *tcs_check(Arena *arena, const TcsTypeSet *types, const TcsList *list);
