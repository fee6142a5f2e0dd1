/* What the steps of reading one sheet share. A step that finds a fault records it and goes on. */
#pragma once

#include "core/formats/battle_sheet/layout.h"

/* What the marks in a score such as 1,234 mean. */
typedef enum { DECIMALS_UNKNOWN, DECIMALS_POINT, DECIMALS_COMMA, DECIMALS_NONE } Decimals;

typedef struct {
    Arena *arena;
    Spellings *spellings;
    const BattleSheetOptions *options;
    ResultsLayout layout;
    BattleSheet *sheet;

    /* The rows that are not headings, totals or byes, and how many headings are above each. */
    const Row **rows;
    int *sections;
    size_t rows_count;
    Cell *dates; /* by the layout's rows */

    /* What whole columns have decided. */
    int date_order_line; /* the row that showed the order, or 0 */
    Decimals decimals;
    bool result_pairs_are_scores;         /* 1-0 among such as 3-2 */
    bool results_number_sides;            /* 1 among 2s */
    bool results_letter_sides;            /* A among Bs */
    const struct ResultCode *result_code; /* such as 3, 1 and 0, or NULL */
    const ResultsColumn *unread_verdict;  /* while there is one, scores decide nothing */
    bool scores_held_back;

    int line; /* of the row being read */
    size_t faults_count;
    size_t skipped_count;
    Error *faults;
    Error *warnings;
} SheetReader;

PRINTF_LIKE(2, 3) void reader_fault(SheetReader *reader, const char *format, ...);
PRINTF_LIKE(2, 3) void reader_warn(SheetReader *reader, const char *format, ...);

/* A fault that giving this option would mend. */
void reader_ask(SheetReader *reader, const char *parameter, const char *detail);

/* Warns that the row is left out, `because` of something. */
void reader_skip(SheetReader *reader, const char *because);

const char *reader_quote(const SheetReader *reader, const char *text);

/* The text if a report may hold it, as its `what`. NULL if it is empty or at fault. */
const char *reader_line(SheetReader *reader, const char *text, const char *what, size_t longest);
const char *reader_prose(SheetReader *reader, const char *text, const char *what, size_t longest);

bool reader_same(const SheetReader *reader, const char *a, const char *b);
