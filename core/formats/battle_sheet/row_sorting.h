/* Tells the rows that record games from the other things that people put among them. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Fills the reader's rows, and warns of each that it leaves out. */
void rows_sort_out(SheetReader *reader);

/* Whether it is a participant's row for a player called BYE. Such a row is not left out, because
 * its opponent's must go with it. */
bool row_stands_for_bye(const SheetReader *reader, const Row *row);
