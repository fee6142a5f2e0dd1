/* The list rules, B1 to B7 in docs/book-of-war.md. */
#pragma once

#include "core/army/list_check.h"
#include "core/rulesets/book_of_war/list.h"

const ListCheck *bow_check(Arena *arena, const BowList *list);
