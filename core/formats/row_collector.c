#include "core/formats/row_collector.h"

#include "core/formats/csv_writer.h"

#include <string.h>

RowCollector *collector_new(Arena *arena)
{
    RowCollector *collector = ARENA_NEW(arena, RowCollector, 1);
    collector->arena = arena;
    return collector;
}

/* The size of the space at `at`, or 0. Text pasted from a web page brings no-break spaces. */
static size_t space_at(const char *at, const char *end)
{
    if (at < end && (*at == ' ' || *at == '\t' || *at == '\r' || *at == '\n'))
        return 1;
    return end - at >= 2 && memcmp(at, "\u00a0", 2) == 0 ? 2 : 0;
}

const char *collector_text(Arena *arena, const char *bytes, size_t length)
{
    const char *end = length ? bytes + length : bytes;
    while (bytes != end && space_at(bytes, end))
        bytes += space_at(bytes, end);
    const char *last = bytes;
    for (const char *at = bytes; at != end;) {
        size_t space = space_at(at, end);
        at += space ? space : 1;
        if (!space)
            last = at;
    }
    if (last == bytes)
        return "";
    char *text = text_copy(arena, bytes, (size_t)(last - bytes));
    csv_unguard(text);
    return text;
}

static void refuse(RowCollector *collector, int most, const char *things)
{
    if (!collector->error)
        collector->error = error_new(collector->arena, ERROR_TOO_LARGE, "spreadsheet_too_large",
                                     "This spreadsheet has more than %d %s. Split it, or remove "
                                     "what is not needed.",
                                     most, things);
}

void collector_cell(RowCollector *collector, size_t column, Cell cell)
{
    if (!*cell.text)
        return;
    if (column >= SPREADSHEET_MOST_COLUMNS) {
        refuse(collector, SPREADSHEET_MOST_COLUMNS, "columns");
        return;
    }
    collector->text_kept += strlen(cell.text);
    if (collector->text_kept > SPREADSHEET_MOST_TEXT)
        refuse(collector, SPREADSHEET_MOST_TEXT, "bytes of text");
    while (collector->row_width <= column)
        collector->row[collector->row_width++] = (Cell){.text = ""};
    collector->row[column] = cell;
}

void collector_end_row(RowCollector *collector, int line)
{
    size_t width = collector->row_width;
    collector->row_width = 0;
    if (!width)
        return;
    collector->cells_kept += width;
    if (++collector->rows_kept > SPREADSHEET_MOST_ROWS)
        refuse(collector, SPREADSHEET_MOST_ROWS, "rows");
    if (collector->cells_kept > SPREADSHEET_MOST_CELLS)
        refuse(collector, SPREADSHEET_MOST_CELLS, "cells");
    if (collector->error)
        return;

    Cell *cells = ARENA_NEW(collector->arena, Cell, width);
    memcpy(cells, collector->row, width * sizeof *cells);
    Worksheet *worksheet = &collector->worksheet;
    worksheet->rows = arena_grow(collector->arena, worksheet->rows, worksheet->rows_count,
                                 &collector->rows_capacity, sizeof(Row));
    worksheet->rows[worksheet->rows_count++] = (Row){line, cells, width};
}

void collector_end_worksheet(RowCollector *collector, const char *name)
{
    if (!collector->worksheet.rows_count)
        return;
    Spreadsheet *all = &collector->spreadsheet;
    all->worksheets = arena_grow(collector->arena, all->worksheets, all->worksheets_count,
                                 &collector->worksheets_capacity, sizeof(Worksheet));
    collector->worksheet.name = name;
    all->worksheets[all->worksheets_count++] = collector->worksheet;
    collector->worksheet = (Worksheet){0};
}
