/* Two people's reports of what may be one game. */
#pragma once

#include "core/battle/battle.h"

/* A report left until the weekend has the wrong date, but last week's game is another game. */
enum { LIKE_WITHIN_DAYS = 5 };

/* Whether they have the same sides with the same results, in any order. A score that only one of
 * them gives is no disagreement. */
bool reports_agree(const Report *one, const Report *other);

/* What the actor does to the battle in place of filing `report`, if the two are one game. Returns
 * false if there is nothing that they need do, or may. */
bool likeness_answer(const Battle *battle, const Report *report, Actor actor, BattleAction *action);
