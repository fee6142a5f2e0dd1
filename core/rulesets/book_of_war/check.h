/* The army: B1 to B7 in docs/book-of-war.md. */
#pragma once

#include "core/army/list_form.h"
#include "core/rulesets/book_of_war/list.h"

extern const ListForm bow_list_form;

/* B3 and B4: the narrowest and the widest front of a unit that has a base size. */
int bow_fewest_files(const BowUnit *unit);
int bow_most_files(const BowUnit *unit);

/* The front rank, and each behind it that is wide enough to count against stress. */
int bow_ranks(const BowUnit *unit);

ListCheck *bow_check(Arena *arena, const BowList *list);
