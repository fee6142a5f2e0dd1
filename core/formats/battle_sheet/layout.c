#include "core/formats/battle_sheet/layout.h"

#include "core/formats/battle_sheet/army_sizes.h"
#include "core/formats/cell_values.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS_ABOVE = 100, USABLE = 2 * SPREADSHEET_MOST_COLUMNS };

typedef struct {
    Spellings *spellings;
    const BattleSheetOptions *options;
} Finder;

static bool is_repeated(const Row *row, const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < row->cells_count; i++)
        count += text_equal(row->cells[i].text, text);
    return count > 1;
}

/* Under "Home" and "Away", each merged across its columns, "Army" is "Home Army". */
static void add_sides_from_above(Arena *arena, ResultsLayout *layout, const Row *above)
{
    const char *side = NULL;
    for (size_t i = 0; i < layout->header->cells_count; i++) {
        ResultsColumn *column = &layout->columns[i];
        const char *text = row_cell(above, i).text;
        if (*text)
            side = header_meaning(arena, text).role.side ? text : NULL;
        if (side && column->meaning.role.holds >= HOLDS_PLAYER && !column->meaning.role.side &&
            is_repeated(layout->header, column->header)) {
            column->header = text_format(arena, "%s %s", side, column->header);
            column->meaning = header_meaning(arena, column->header);
        }
    }
}

/* A header that spans two rows leaves gaps in the lower, under cells such as "Date". */
static void read_headers(Arena *arena, ResultsLayout *layout)
{
    const Row *header = layout->header;
    const Row *above = header != layout->worksheet->rows ? header - 1 : header;
    bool is_double = above->line == header->line - 1 && above->cells_count > 1;
    layout->columns_count = header->cells_count;
    for (size_t i = 0; i < layout->rows_count && i < MOST_ROWS_ABOVE; i++)
        if (layout->rows[i].cells_count > layout->columns_count)
            layout->columns_count = layout->rows[i].cells_count;
    layout->columns = ARENA_NEW(arena, ResultsColumn, layout->columns_count);
    for (size_t i = 0; i < layout->columns_count; i++) {
        const char *text = row_cell(header, i).text;
        if (!*text && is_double)
            text = row_cell(above, i).text;
        layout->columns[i] = (ResultsColumn){text, header_meaning(arena, text), .index = i};
    }
    if (is_double)
        add_sides_from_above(arena, layout, above);
}

static ResultsColumn *column_called(Spellings *spellings, const ResultsLayout *layout,
                                    const char *name)
{
    const char *key = spelling_key(spellings, name);
    for (size_t i = 0; i < layout->columns_count; i++)
        if (text_equal(key, spelling_key(spellings, layout->columns[i].header)))
            return &layout->columns[i];
    size_t place = *name == '#' && is_digits(name + 1) ? strtoul(name + 1, NULL, 10) : 0;
    return place >= 1 && place <= layout->columns_count ? &layout->columns[place - 1] : NULL;
}

/* Returns why the mapping cannot be followed, or NULL. */
static const char *apply_mapping(Spellings *spellings, ResultsLayout *layout, ColumnMapping mapping)
{
    Arena *arena = spellings->arena;
    ColumnRole role = column_role_named(mapping.role);
    if (!role.holds)
        return "No column has this role. Roles are such as date, winner, player1 and score2.";
    for (size_t i = 0; i < layout->columns_count; i++) {
        ResultsColumn *column = &layout->columns[i];
        if (column->role.holds == role.holds && column->role.side == role.side)
            column->role = (ColumnRole){0};
    }
    if (!mapping.header || !*mapping.header)
        return NULL;
    ResultsColumn *column = column_called(spellings, layout, mapping.header);
    const char *quoted = cell_quoted(arena, (Cell){.text = mapping.header});
    if (!column)
        return text_format(arena, "No column is headed %s.", quoted);
    if (column->mapped && column->role.holds)
        return text_format(arena, "%s is already the column for “%s”.", quoted,
                           column_role_label(arena, column->role));
    column->role = role;
    column->mapped = true;
    return NULL;
}

/* The guesses at the other columns build on the players', so a mapped player counts as a header. */
static void name_mapped_players(const Finder *finder, ResultsLayout *layout)
{
    for (size_t i = 0; i < finder->options->mappings_count; i++) {
        ColumnMapping mapping = finder->options->mappings[i];
        ColumnRole role = column_role_named(mapping.role);
        if (role.holds != HOLDS_PLAYER || !mapping.header || !*mapping.header)
            continue;
        ResultsColumn *column = column_called(finder->spellings, layout, mapping.header);
        if (column && !column->meaning.claim)
            column->meaning = (HeaderMeaning){mapping.role, role, NAMING_NUMBERS, CLAIM_STRONG};
    }
}

static bool has(const ResultsLayout *layout, Holds holds, int side)
{
    return layout->by_role[side][holds] != NULL;
}

static void index_roles(ResultsLayout *layout)
{
    memset(layout->by_role, 0, sizeof layout->by_role);
    for (size_t i = 0; i < layout->columns_count; i++) {
        const ResultsColumn *column = &layout->columns[i];
        if (column->role.holds)
            layout->by_role[column->role.side][column->role.holds] = column;
        if (column->role.side > layout->sides)
            layout->sides = column->role.side;
    }
    if (!has(layout, HOLDS_PLAYER, 1) && !has(layout, HOLDS_PLAYER, 2) &&
        has(layout, HOLDS_WINNER, 0) && has(layout, HOLDS_LOSER, 0)) {
        layout->by_role[1][HOLDS_PLAYER] = layout->by_role[0][HOLDS_WINNER];
        layout->by_role[2][HOLDS_PLAYER] = layout->by_role[0][HOLDS_LOSER];
        layout->by_role[0][HOLDS_WINNER] = layout->by_role[0][HOLDS_LOSER] = NULL;
        layout->naming = NAMING_WINNER;
        layout->sides = layout->sides < 2 ? 2 : layout->sides;
    } else if (layout->naming == NAMING_WINNER) {
        layout->naming = NAMING_NONE;
    }
    bool joinable = has(layout, HOLDS_BATTLE, 0) || has(layout, HOLDS_ID, 0) ||
                    has(layout, HOLDS_TABLE, 0) || has(layout, HOLDS_TITLE, 0);
    if (has(layout, HOLDS_PLAYER, 1) && has(layout, HOLDS_PLAYER, 2))
        layout->rows_are = ROWS_ARE_BATTLES;
    else if (has(layout, HOLDS_PLAYER, 0) && joinable)
        layout->rows_are = ROWS_ARE_PARTICIPANTS;
    layout->is_export = has(layout, HOLDS_STATUS, 0) && has(layout, HOLDS_ID, 0) &&
                        has(layout, HOLDS_RESULT, 2) && has(layout, HOLDS_STORY, 0);
}

/* Reads one row as the header. Returns the fault of the first mapping that does not fit it. */
static const Error *lay_out(const Finder *finder, const Worksheet *worksheet, size_t row,
                            ResultsLayout *layout)
{
    Arena *arena = finder->spellings->arena;
    *layout = (ResultsLayout){worksheet, &worksheet->rows[row], &worksheet->rows[row + 1],
                              worksheet->rows_count - row - 1};
    read_headers(arena, layout);
    name_mapped_players(finder, layout);
    results_layout_guess(finder->spellings, layout);
    army_sizes_set_aside(arena, layout);
    const Error *error = NULL;
    for (size_t i = 0; i < finder->options->mappings_count; i++) {
        ColumnMapping mapping = finder->options->mappings[i];
        const char *fault = apply_mapping(finder->spellings, layout, mapping);
        if (fault && !error)
            error = error_in_parameter(arena, text_format(arena, "column.%s", mapping.role), fault);
    }
    index_roles(layout);
    return error;
}

typedef struct {
    size_t row;
    size_t merit;
} Candidate;

/* The first usable header, or the row below if that is the fuller half of a double header. With
 * none usable, the row that looks most like one. */
static Candidate find_header(const Finder *finder, const Worksheet *worksheet,
                             ResultsLayout *scratch)
{
    Candidate best = {0};
    for (size_t row = 0; row < worksheet->rows_count && row < MOST_ROWS_ABOVE; row++) {
        if (best.merit >= USABLE && row > best.row + 1)
            break;
        if (worksheet->rows[row].cells_count < 2)
            continue;
        lay_out(finder, worksheet, row, scratch);
        size_t merit = scratch->rows_are ? USABLE : 1;
        for (size_t i = 0; i < scratch->header->cells_count; i++) {
            const ResultsColumn *column = &scratch->columns[i];
            merit += *scratch->header->cells[i].text && (column->meaning.claim || column->mapped);
        }
        if (merit > best.merit && (scratch->rows_are || !best.merit || merit > best.merit + 1))
            best = (Candidate){row, merit};
    }
    return best;
}

static const Error *unusable(Arena *arena, const ResultsLayout *layout)
{
    Error *error = NULL;
    error_add_line_fault(
        arena, &error, layout->header->line, "%s",
        has(layout, HOLDS_PLAYER, 0)
            ? "There is one column of players, and nothing to say who played whom. Choose the "
              "columns for “Side 1: player” and “Side 2: player”, or one for the battle's number."
            : "The players' columns were not found. Head them “Player 1” and “Player 2”, or "
              "choose the columns for “Side 1: player” and “Side 2: player”.");
    error->faults->parameter = has(layout, HOLDS_PLAYER, 1) ? "column.player2" : "column.player1";
    return error;
}

const Error *results_layout_find(Spellings *spellings, const Spreadsheet *spreadsheet,
                                 const BattleSheetOptions *options, ResultsLayout *layout,
                                 Error **warnings)
{
    Arena *arena = spellings->arena;
    const Finder finder = {spellings, options};
    const char *wanted = text_key(arena, options->worksheet);
    const Worksheet *chosen = NULL;
    Candidate best = {0};
    for (size_t i = 0; i < spreadsheet->worksheets_count; i++) {
        const Worksheet *worksheet = &spreadsheet->worksheets[i];
        if (wanted && worksheet->name && !text_equal(wanted, text_key(arena, worksheet->name)))
            continue;
        Candidate candidate = find_header(&finder, worksheet, layout);
        if (chosen && best.merit >= USABLE && candidate.merit >= USABLE) {
            error_add_line_fault(arena, warnings, chosen->rows[best.row].line,
                                 "The worksheet %s has results too. Choose it to import them.",
                                 cell_quoted(arena, (Cell){.text = worksheet->name}));
        } else if (!chosen || candidate.merit > best.merit) {
            chosen = worksheet;
            best = candidate;
        }
    }
    if (!chosen)
        return error_in_parameter(arena, "worksheet", "The file has no worksheet of this name.");
    const Error *error = lay_out(&finder, chosen, best.row, layout);
    return error || layout->rows_are ? error : unusable(arena, layout);
}
