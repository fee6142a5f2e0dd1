/* The columns of a catalogue's spreadsheet, and the kinds of row. */
#pragma once

#include "core/army/list_form.h"
#include "core/formats/spreadsheet.h"

typedef enum {
    COLUMN_KIND,
    COLUMN_NAME,
    COLUMN_CATEGORY,
    COLUMN_POINTS,
    COLUMN_POINTS_EACH,
    COLUMN_SMALLEST,
    COLUMN_LARGEST,
    COLUMN_LIMIT,
    COLUMN_CHOICE,
    COLUMN_NOTES,
    COLUMN_KEY,
    FIRST_TRAIT_COLUMN,
} ColumnId;

typedef struct {
    const char *heading;
    const char *field; /* what it fills in an entry, or in a profile */
    bool found;
    size_t place; /* in the rows of the file that it was found in */
} Column;

/* By ColumnId, and then one for each trait of the game's units and leaders. */
typedef struct {
    Column *items;
    size_t count;
} Columns;

Columns catalogue_columns(Arena *arena, const ListForm *form);

/* Takes `row` as the headings. Returns whether it has enough of them to be that. */
bool columns_find(Arena *arena, Columns columns, const Row *row);

/* Empty if the file has no such column. */
Cell column_cell(const Column *column, const Row *row);

/* NULL if there is none. */
const Column *column_at(Columns columns, size_t place);
const Column *column_for_field(Columns columns, const char *field);

typedef enum { ROW_UNIT, ROW_LEADER, ROW_OPTION, ROW_LIMIT, ROW_CATALOGUE, ROW_UNKNOWN } RowKind;

const char *row_kind_name(RowKind kind);

/* An empty cell is a unit. */
RowKind row_kind_named(Arena *arena, const char *text);

/* The limit of a catalogue that allows no unit of the player's own. */
extern const char only_these_words[];
