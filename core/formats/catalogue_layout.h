/* Finds the catalogue among all else that people put in a spreadsheet. */
#pragma once

#include "core/formats/catalogue_columns.h"

typedef struct {
    Columns columns;
    const Row *headings;
    const Row **rows; /* those under the headings, less subheadings, notes and totals */
    size_t rows_count;
} Layout;

/* Whatever is left out is added to `*warnings`. */
const Error *layout_find(Arena *arena, const Spreadsheet *spreadsheet, const ListForm *form,
                         Layout *layout, Error **warnings);
