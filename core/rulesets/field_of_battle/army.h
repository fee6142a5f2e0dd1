/* The army, F1 to F3 in docs/field-of-battle.md. */
#pragma once

#include "core/army/list_form.h"
#include "core/rulesets/field_of_battle/list.h"

/* F2. How many more stands the unit must lose to be destroyed: 0 if it is. */
int fob_stands_to_lose(const FobUnit *unit);

/* F3 */
int fob_starting_morale(const FobList *list);
int fob_morale_after_loss(int morale_points, const FobUnit *unit, int stands);

/* F16 */
FobDice fob_downgraded(FobDice dice, int downgrades);

extern const ListForm fob_list_form;

ListCheck *fob_check(Arena *arena, const FobList *list);
