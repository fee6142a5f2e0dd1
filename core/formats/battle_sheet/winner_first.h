/* One column of scores such as 80-20 may put the winner first, and not side 1. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* If the whole column shows that it does, gives each winner the higher score. */
void winner_first_scores_turn(SheetReader *reader);
