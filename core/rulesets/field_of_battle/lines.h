/* What a Field of Battle army's sheet says of it. */
#pragma once

#include "core/army/sheet.h"
#include "core/rulesets/field_of_battle/list.h"

/* They take a FobUnit and a FobCommander. */
SheetLine fob_unit_line(Arena *arena, const void *piece);
SheetLine fob_commander_line(Arena *arena, const void *piece);

void fob_add_army_facts(Arena *arena, const FobList *list, Facts *facts);
