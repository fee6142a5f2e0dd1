/* Turns the reader's rows into the sheet's battles, with whatever results are stated. A battle
 * that has a fault, or has been joined to another, is left with no status. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Makes one battle for each row, in the same order. */
void gather_battle_rows(SheetReader *reader);

/* After that, finds the games that are written once by each player. */
void gather_mirrored_rows(SheetReader *reader);

void gather_participant_rows(SheetReader *reader);
