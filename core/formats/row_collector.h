/* Gathers a reader's cells into a Spreadsheet, within its limits. */
#pragma once

#include "core/formats/spreadsheet.h"

typedef struct {
    Arena *arena;
    Spreadsheet spreadsheet;
    const Error *error; /* the first; after it nothing more is kept */

    size_t worksheets_capacity;
    Worksheet worksheet;
    size_t rows_capacity;
    Cell row[SPREADSHEET_MOST_COLUMNS];
    size_t row_width;
    size_t rows_kept;
    size_t cells_kept;
    size_t text_kept;
} RowCollector;

RowCollector *collector_new(Arena *arena);

/* A copy of UTF-8 bytes, without the spaces around them or the apostrophe of csv_writer.h. */
const char *collector_text(Arena *arena, const char *bytes, size_t length);

/* Columns count from 0, and may be skipped. The cell's text is not copied. */
void collector_cell(RowCollector *collector, size_t column, Cell cell);
void collector_end_row(RowCollector *collector, int line);
void collector_end_worksheet(RowCollector *collector, const char *name);
