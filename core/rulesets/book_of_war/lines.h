/* What a Book of War army's sheet says of it. */
#pragma once

#include "core/army/sheet.h"
#include "core/rulesets/book_of_war/list.h"

/* They take a BowUnit and a BowGeneral. */
SheetLine bow_unit_line(Arena *arena, const void *piece);
SheetLine bow_general_line(Arena *arena, const void *piece);

/* With its odds: a die for each unit, at the Will in the list. */
SheetLine bow_group_line(Arena *arena, const BowGroup *group, size_t index);

void bow_add_army_facts(Arena *arena, const BowList *list, Facts *facts);
