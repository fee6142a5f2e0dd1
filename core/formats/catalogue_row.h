/* Turns one row of a catalogue's spreadsheet into a checked struct. What is wrong with a cell is
 * noted and the cell is left out, so that the rest can still be checked. */
#pragma once

#include "core/army/catalogue.h"
#include "core/formats/catalogue_columns.h"

typedef struct {
    Arena *arena;
    Columns columns;
    const Row *headings;
    Error *faults;
    Error *warnings;

    const Row *row;
    bool *taken; /* by column: whether this row has had a use for it */
} RowReader;

void row_begin(RowReader *reader, const Row *row);

/* The row's cell in a column, which is empty if the file has no such column. */
Cell row_take(RowReader *reader, size_t column);

/* Warns of each cell that was not taken. */
void row_end(RowReader *reader);

/* Each is NULL if the row cannot be used at all. */
Entry *row_entry(RowReader *reader, const PieceForm *form, PartRole role);
EntryOption *row_option(RowReader *reader, const PieceForm *form);
CategoryLimit *row_category_limit(RowReader *reader);
Catalogue *row_description(RowReader *reader, const char *ruleset);

/* Adds a fault to the row. `pointer` leads into its struct, as /limit/least or /profile/will do. */
void row_blame(RowReader *reader, const char *pointer, const char *detail);
