/* A force's own selections, in words. */
#pragma once

#include "core/rulesets/roster/list.h"

/* Whether it is a choice about the army, such as a battle size, and not something that fights. */
bool is_setting(Arena *arena, const RosterNode *selection, const char *currency);

/* "Battle Size: Strike Force". */
const char *setting_words(Arena *arena, const RosterNode *setting);

SheetLine roster_unit_line(Arena *arena, const RosterNode *unit, const char *currency);
