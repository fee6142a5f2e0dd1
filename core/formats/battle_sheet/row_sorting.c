#include "core/formats/battle_sheet/row_sorting.h"

#include "core/formats/battle_sheet/date_cells.h"
#include "core/formats/battle_sheet/outcomes.h"

#include <string.h>

enum { LONGEST_LABEL = 20 };

static const char *text_at(const SheetReader *reader, const Row *row, Holds holds, int side)
{
    return layout_cell(&reader->layout, row, holds, side).text;
}

static bool is_label(const SheetReader *reader, const char *text, const char *labels)
{
    return strlen(text) <= LONGEST_LABEL &&
           phrase_among(spelling_words(reader->spellings, text), labels);
}

static bool repeats_header(const SheetReader *reader, const Row *row)
{
    int repeated = 0;
    for (size_t i = 0; i < reader->layout.columns_count; i++) {
        const ResultsColumn *column = &reader->layout.columns[i];
        const char *text = row_cell(row, i).text;
        if (!*text || (column->role.holds < HOLDS_PLAYER && column->role.holds != HOLDS_WINNER &&
                       column->role.holds != HOLDS_LOSER))
            continue;
        if (!reader_same(reader, text, column->header) &&
            !reader_same(reader, text, row_cell(reader->layout.header, i).text))
            return false;
        repeated++;
    }
    return repeated > 0;
}

static bool says_bye(const SheetReader *reader, const char *text)
{
    return strpbrk(text, "yYfF") && is_label(reader, text, "bye|bye round|freilos|spielfrei");
}

bool row_stands_for_bye(const SheetReader *reader, const Row *row)
{
    return says_bye(reader, text_at(reader, row, HOLDS_PLAYER, 0));
}

static bool is_bye(const SheetReader *reader, const Row *row)
{
    static const Holds places[] = {HOLDS_PLAYER, HOLDS_RESULT, HOLDS_SCORE, HOLDS_WINNER,
                                   HOLDS_TABLE};
    for (int side = 0; side <= 2; side++)
        for (size_t i = 0; i < COUNT_OF(places); i++)
            if (says_bye(reader, text_at(reader, row, places[i], side)))
                return true;
    return false;
}

static int count_players(const SheetReader *reader, const Row *row, bool with_numbers)
{
    int count = 0;
    for (int side = 0; side <= reader->layout.sides; side++) {
        const char *text = text_at(reader, row, HOLDS_PLAYER, side);
        count += *text && (with_numbers || !is_digits(text));
    }
    return count;
}

static bool is_totals(const SheetReader *reader, const Row *row)
{
    if (count_players(reader, row, false) >= 2)
        return false;
    const Cell *first = row->cells;
    while (!*first->text)
        first++;
    static const char labels[] = "total|totals|grand total|subtotal|sum|average|averages|"
                                 "total games|games played|gesamt|summe";
    return (!strpbrk(first->text, "0123456789") && is_label(reader, first->text, labels)) ||
           is_label(reader, text_at(reader, row, HOLDS_PLAYER, 0), labels) ||
           is_label(reader, text_at(reader, row, HOLDS_PLAYER, 1), labels);
}

static bool is_lone_cell(const Row *row)
{
    for (size_t i = 0; i + 1 < row->cells_count; i++)
        if (*row->cells[i].text)
            return false;
    return true;
}

/* Rows made ready for games to come have formulas in them, which give zeros and draws. */
static bool tells_of_a_game(const SheetReader *reader, const Row *row)
{
    const char *winner = text_at(reader, row, HOLDS_WINNER, 0);
    if (!says_nothing(reader->spellings, winner) && !result_written(reader->spellings, winner))
        return true;
    bool dated = *text_at(reader, row, HOLDS_DATE, 0);
    for (int side = 0; side <= reader->layout.sides; side++)
        if (*text_at(reader, row, HOLDS_FACTION, side) ||
            result_written(reader->spellings, text_at(reader, row, HOLDS_RESULT, side)) ==
                RESULT_WIN ||
            (dated && strpbrk(text_at(reader, row, HOLDS_SCORE, side), "123456789")))
            return true;
    return false;
}

/* Among rows of participants, a lone name may be an ally under merged cells. */
static bool is_heading(const SheetReader *reader, const Row *row)
{
    const char *player = text_at(reader, row, HOLDS_PLAYER, 0);
    return is_lone_cell(row) &&
           (!*player || strpbrk(player, "0123456789") || row->cells_count == 1);
}

static const char *reason_to_skip(const SheetReader *reader, const Row *row)
{
    if (reader_same(reader, text_at(reader, row, HOLDS_STATUS, 0), "void"))
        return "its battle is void";
    if (reader->layout.is_export && *text_at(reader, row, HOLDS_ID, 0))
        return NULL;
    if (is_totals(reader, row))
        return "it holds totals";
    if (is_bye(reader, row) && !row_stands_for_bye(reader, row))
        return "it is a bye";
    if (!count_players(reader, row, true) && !tells_of_a_game(reader, row))
        return "it names no players";
    return NULL;
}

typedef struct {
    int number;
    Cell date;      /* from a subheading, or empty */
    bool has_games; /* since that subheading */
} Section;

/* A date lasts through a "Round 1" just below it, but the next round may be another day's. */
static void start_section(SheetReader *reader, const Row *row, Section *section)
{
    section->number++;
    if (heading_is_date(reader, row)) {
        section->date = row->cells[row->cells_count - 1];
    } else {
        reader_skip(reader, "it has only one cell, like a heading");
        if (section->has_games)
            section->date = (Cell){.text = ""};
    }
    section->has_games = false;
}

static void keep_row(SheetReader *reader, const Row *row, Section *section)
{
    Cell own = date_cell_written(reader, row);
    if (*own.text)
        section->date = (Cell){.text = ""};
    section->has_games = true;
    reader->dates[row - reader->layout.rows] = *own.text ? own : section->date;
    reader->sections[reader->rows_count] = section->number;
    reader->rows[reader->rows_count++] = row;
}

void rows_sort_out(SheetReader *reader)
{
    const ResultsLayout *layout = &reader->layout;
    reader->rows = ARENA_NEW(reader->arena, const Row *, layout->rows_count);
    reader->sections = ARENA_NEW(reader->arena, int, layout->rows_count);
    reader->dates = ARENA_NEW(reader->arena, Cell, layout->rows_count);
    Section section = {.date.text = ""};
    for (size_t i = 0; i < layout->rows_count; i++) {
        const Row *row = &layout->rows[i];
        const char *reason = NULL;
        reader->line = row->line;
        if (repeats_header(reader, row))
            reader_skip(reader, "it repeats the header");
        else if (is_heading(reader, row))
            start_section(reader, row, &section);
        else if ((reason = reason_to_skip(reader, row)))
            reader_skip(reader, reason);
        else
            keep_row(reader, row, &section);
    }
}
