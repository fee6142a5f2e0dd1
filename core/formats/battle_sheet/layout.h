/* Where the results are in a spreadsheet, and what each of their columns is for. */
#pragma once

#include "core/formats/battle_sheet/headers.h"
#include "core/formats/battle_sheet/spellings.h"

typedef struct {
    const char *header;
    HeaderMeaning meaning;
    ColumnRole role;
    bool mapped;
    size_t index;
    bool like_army_sizes; /* and so not guessed to be a score */
} ResultsColumn;

typedef struct {
    const Worksheet *worksheet;
    const Row *header;
    const Row *rows; /* those below the header */
    size_t rows_count;
    ResultsColumn *columns;
    size_t columns_count;

    /* By side and by what is held. With only a winner and a loser, they are the players too. */
    const ResultsColumn *by_role[MOST_SHEET_SIDES + 1][HOLDS_COUNT];
    int sides;
    SideNaming naming;
    RowMeaning rows_are;
    bool is_export; /* one of ours, in which every cell means just what it says */
} ResultsLayout;

/* Gives the best layout that there is, whose rows are unknown if it cannot be used. */
const Error *results_layout_find(Spellings *spellings, const Spreadsheet *spreadsheet,
                                 const BattleSheetOptions *options, ResultsLayout *layout,
                                 Error **warnings);

/* Gives a role to each column that has a use, going by the headers and by the cells below. */
void results_layout_guess(Spellings *spellings, ResultsLayout *layout);

/* Fills in what a preview shows of the columns, and warns of those that are not read. */
void results_layout_describe(Spellings *spellings, const ResultsLayout *layout, BattleSheet *sheet,
                             Error **warnings);

/* An empty cell if no column has the role. */
static inline Cell layout_cell(const ResultsLayout *layout, const Row *row, Holds holds, int side)
{
    const ResultsColumn *column = layout->by_role[side][holds];
    return column ? row_cell(row, column->index) : (Cell){.text = ""};
}
