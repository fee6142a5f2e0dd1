/* Tells the rows that record games from the other things that people put among them. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Fills the reader's rows, and warns of each that it leaves out. */
void rows_sort_out(SheetReader *reader);
