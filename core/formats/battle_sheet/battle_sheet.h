/* A club's results, as people keep them in a spreadsheet, read into battles. */
#pragma once

#include "core/battle/battle.h"
#include "core/formats/spreadsheet.h"

enum { MOST_SAMPLES = 3, LONGEST_PLAYER_NAME = 200 };

typedef enum { DATE_ORDER_NONE, DATE_ORDER_DAY_FIRST, DATE_ORDER_MONTH_FIRST } DateOrder;
extern const char *const date_order_names[];

typedef enum { ROWS_UNKNOWN, ROWS_ARE_BATTLES, ROWS_ARE_PARTICIPANTS } RowMeaning;
extern const char *const row_meaning_names[];

/* Overrules the guess for one role. Its faults name the parameter column.ROLE. */
typedef struct {
    const char *role;   /* such as score1 */
    const char *header; /* a header, or #3 for the third column, or empty for no column */
} ColumnMapping;

typedef struct {
    const char *game;      /* for the rows that name none, or NULL */
    const char *worksheet; /* NULL for the first that has a usable header */
    DateOrder date_order;
    bool skip_unplayed; /* a row with no result is then a warning, and not a fault */
    const ColumnMapping *mappings;
    size_t mappings_count;
} BattleSheetOptions;

typedef struct {
    const char *name;  /* score1 */
    const char *label; /* Side 1: score */
} SheetRole;

typedef struct {
    const char *header;    /* as written, and perhaps empty */
    const char *reference; /* what a mapping calls it: its header if that is unique, or else #3 */
    const char *role;      /* NULL if it is not read */
    bool mapped;           /* by the options, and not by a guess */
    const char *samples[MOST_SAMPLES];
    size_t samples_count;
} SheetColumn;

typedef struct {
    int line;
    Report report; /* each `player` is a name as written; names with one text_key are one player */
    BattleStatus status;  /* confirmed unless the sheet says otherwise, and never void */
    const char *id;       /* the cell of an `id` column if it has the form of our ids, or NULL */
    const char *campaign; /* a name, or NULL */
    const char *round;    /* as written, or NULL */
} SheetBattle;

typedef struct {
    const char **worksheets; /* their names: none in CSV */
    size_t worksheets_count;
    const char *worksheet; /* the one that was read, or NULL in CSV */
    int header_line;
    RowMeaning rows_are;
    SheetColumn *columns;
    size_t columns_count;
    SheetRole *roles; /* those to offer for this sheet, which has one side more than it uses */
    size_t roles_count;

    DateOrder date_order; /* the one that was used, or none if no date needed one */
    bool needs_date_order;
    const char *date_example; /* a cell that could be read either way, or NULL */

    const Fault *warnings;
    SheetBattle *battles; /* those without a fault, in order of line */
    size_t battles_count;
} BattleSheet;

/* Fills `sheet` as far as it can even when it returns an error, so that a preview can show both.
 * Each fault has a `line`, or a `parameter` if an option is wrong, or both if one is missing. */
const Error *battle_sheet_read(Arena *arena, const Spreadsheet *spreadsheet,
                               const BattleSheetOptions *options, BattleSheet *sheet);
