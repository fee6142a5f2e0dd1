/* The army: M1 in docs/macduff.md. */
#pragma once

#include "core/army/list_form.h"
#include "core/rulesets/macduff/list.h"

extern const ListForm mac_list_form;

ListCheck *mac_check(Arena *arena, const MacList *list);
