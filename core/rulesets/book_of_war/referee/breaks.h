/* Groups and armies breaking on the table: B18. */
#pragma once

#include "core/rulesets/book_of_war/breaking.h"
#include "core/rulesets/book_of_war/referee/battle.h"

/* In the battle's own measure. An army's count each broken group whole. */
BowLosses bow_group_losses(const Play *play, int group);
BowLosses bow_army_losses(const Play *play, int side);

/* Works out afresh what is broken, so that putting a unit right can mend a group or an army. */
void bow_settle_breaks(Play *play);
