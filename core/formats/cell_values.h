/* Numbers and answers as people type them. A reader returns NULL, or else a sentence that
 * says why the cell cannot be read. */
#pragma once

#include "core/formats/spreadsheet.h"

/* 12.5, 12,5, 1 000, 1.234,5, +5 or 10 pts. It refuses 1,234, which could mean two things. */
const char *cell_number(Arena *arena, Cell cell, double *number);

/* As cell_number, but with no fraction, so 1,000 and 1.000 are both a thousand. */
const char *cell_whole_number(Arena *arena, Cell cell, int *number);

/* Yes, y, true, x, 1 and their opposites. An empty cell is no. */
const char *cell_yes_or_no(Arena *arena, Cell cell, bool *yes);

/* Whether this is what Excel makes of 1-3 or 10/4: a date, or in CSV text such as 01-Mar. */
bool cell_looks_like_date(Arena *arena, Cell cell);

/* The cell's text in quotation marks for a message, cut short if it is long. */
const char *cell_quoted(Arena *arena, Cell cell);
