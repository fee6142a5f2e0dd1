/* Writes CSV that Excel opens properly, and that spreadsheet_read reads back. */
#pragma once

#include "core/base/buffer.h"

typedef struct {
    Buffer out;
    bool after_cell;
} CsvWriter;

/* Begins with a byte order mark, without which Excel does not take the file for UTF-8. */
CsvWriter csv_start(Arena *arena);

/* NULL is an empty cell. */
void csv_text(CsvWriter *csv, const char *text);
void csv_number(CsvWriter *csv, double number);
void csv_end_row(CsvWriter *csv);

/* The writer puts one more apostrophe before whatever could be run as a formula. This takes those
 * off a cell's text, in place. */
void csv_unguard(char *text);
