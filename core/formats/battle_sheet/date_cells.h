/* Where a row's date is written: in its own cell, in three, or in a subheading above it. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* The date that the row itself holds, as one cell, which may be empty. */
Cell date_cell_written(const SheetReader *reader, const Row *row);

/* Whether a subheading's one cell is a date. */
bool heading_is_date(const SheetReader *reader, const Row *row);

/* The date that goes for one of the reader's rows, once they are sorted out. */
static inline Cell date_cell(const SheetReader *reader, const Row *row)
{
    return reader->dates[row - reader->layout.rows];
}
