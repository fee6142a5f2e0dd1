/* A spreadsheet as people save it, whether CSV, TSV or XLSX, read into rows of text. */
#pragma once

#include "core/base/error.h"

/* For all of a file's worksheets together. Blank rows do not count. */
enum {
    SPREADSHEET_MOST_ROWS = 250000,
    SPREADSHEET_MOST_COLUMNS = 1000,
    SPREADSHEET_MOST_CELLS = 5000000,
    SPREADSHEET_MOST_TEXT =
        50000000, /* bytes: XLSX stores a string once, for any number of cells */
    SPREADSHEET_MOST_UNPACKED = 128 * 1024 * 1024, /* bytes of XML inside an XLSX file */
};

/* Only XLSX says what a cell is. In CSV everything is text. */
typedef enum {
    CELL_TEXT,
    CELL_NUMBER, /* written as in C, so 1.234 is not a thousand and more */
    CELL_DATE,   /* 2026-03-14, 2026-03-14T19:30:00, or a time alone */
} CellKind;

typedef struct {
    const char *text; /* trimmed UTF-8, and never NULL */
    CellKind kind;
} Cell;

typedef struct {
    int line;          /* the number that a spreadsheet program shows beside it */
    const Cell *cells; /* up to the last that is not empty */
    size_t cells_count;
} Row;

typedef struct {
    const char *name; /* NULL in CSV */
    Row *rows;        /* less the blank ones */
    size_t rows_count;
} Worksheet;

typedef struct {
    Worksheet *worksheets; /* those that are visible and have a row */
    size_t worksheets_count;
} Spreadsheet;

/* Goes by the content. On success there is at least one worksheet. */
const Error *spreadsheet_read(Arena *arena, const char *bytes, size_t length, Spreadsheet *out);

/* An empty cell for a column that the row does not reach. */
Cell row_cell(const Row *row, size_t column);
