#include "core/formats/battle_sheet/battle_sheet.h"

#include "core/formats/battle_sheet/date_column.h"
#include "core/formats/battle_sheet/finishing.h"
#include "core/formats/battle_sheet/gathering.h"
#include "core/formats/battle_sheet/odd_players.h"
#include "core/formats/battle_sheet/result_codes.h"
#include "core/formats/battle_sheet/row_sorting.h"
#include "core/formats/battle_sheet/scores.h"
#include "core/formats/battle_sheet/unread_verdicts.h"
#include "core/formats/battle_sheet/verdicts.h"
#include "core/formats/battle_sheet/winners_columns.h"

const char *const date_order_names[] = {"", "day_first", "month_first", NULL};
const char *const row_meaning_names[] = {"", "battles", "participants", NULL};

static void list_worksheets(Arena *arena, const Spreadsheet *spreadsheet, BattleSheet *sheet)
{
    sheet->worksheets = ARENA_NEW(arena, const char *, spreadsheet->worksheets_count);
    for (size_t i = 0; i < spreadsheet->worksheets_count; i++)
        if (spreadsheet->worksheets[i].name)
            sheet->worksheets[sheet->worksheets_count++] = spreadsheet->worksheets[i].name;
}

static bool has_outcome_column(const ResultsLayout *layout)
{
    bool found = layout->naming == NAMING_WINNER || layout->by_role[0][HOLDS_WINNER] ||
                 layout->by_role[0][HOLDS_LOSER] || layout->by_role[0][HOLDS_STATUS] ||
                 layout->by_role[0][HOLDS_WINNER_FACTION];
    for (int side = 0; side <= layout->sides; side++)
        found |= layout->by_role[side][HOLDS_RESULT] || layout->by_role[side][HOLDS_SCORE];
    return found;
}

/* What the whole sheet lacks is one fault, and not one for each row. */
static bool check_columns(SheetReader *reader)
{
    const ResultsLayout *layout = &reader->layout;
    reader->line = layout->header->line;
    if (!layout->by_role[0][HOLDS_GAME] && !reader->options->game)
        reader_ask(reader, "game",
                   "No column says which game was played. Set a game for the whole sheet, or "
                   "choose its column.");
    if (!has_outcome_column(layout))
        reader_ask(reader, "column.winner",
                   "No column says who won. Choose one for the winner or the result, or "
                   "one for each side's score.");
    return has_outcome_column(layout);
}

static void read_battles(SheetReader *reader)
{
    rows_sort_out(reader);
    date_column_survey(reader);
    scores_survey(reader);
    result_codes_survey(reader);
    reader->unread_verdict = unread_verdict_find(reader);
    if (reader->layout.rows_are == ROWS_ARE_BATTLES) {
        verdicts_survey(reader);
        gather_battle_rows(reader);
        winners_columns_read(reader);
        gather_mirrored_rows(reader);
    } else {
        gather_participant_rows(reader);
    }
    battles_finish(reader);
    date_column_review(reader);
    warn_of_joined_names(reader);
    reader->line = reader->layout.header->line;
    if (!reader->layout.rows_count)
        reader_warn(reader, "There is nothing below this header.");
}

const Error *battle_sheet_read(Arena *arena, const Spreadsheet *spreadsheet,
                               const BattleSheetOptions *options, BattleSheet *sheet)
{
    *sheet = (BattleSheet){0};
    list_worksheets(arena, spreadsheet, sheet);
    SheetReader *reader = ARENA_NEW(arena, SheetReader, 1);
    *reader = (SheetReader){arena, spellings_new(arena), options, .sheet = sheet};

    const Error *error = results_layout_find(reader->spellings, spreadsheet, options,
                                             &reader->layout, &reader->warnings);
    if (!reader->layout.header)
        return error;
    results_layout_describe(reader->spellings, &reader->layout, sheet, &reader->warnings);
    if (!error && check_columns(reader))
        read_battles(reader);
    sheet->warnings = reader->warnings ? reader->warnings->faults : NULL;
    return error ? error : reader->faults;
}
