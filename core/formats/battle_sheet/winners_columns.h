/* Scores and factions that are written by who won, and not by side. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Gives them to their sides, while there is still one battle for each row. */
void winners_columns_read(SheetReader *reader);
