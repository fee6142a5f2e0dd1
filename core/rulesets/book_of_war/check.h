/* The army: B1 to B7 in docs/book-of-war.md. */
#pragma once

#include "core/army/list_form.h"
#include "core/rulesets/book_of_war/list.h"

extern const ListForm bow_list_form;

ListCheck *bow_check(Arena *arena, const BowList *list);
