#include "core/formats/battle_sheet/gathering.h"
#include "core/formats/battle_sheet/outcomes.h"
#include "core/formats/battle_sheet/row_parts.h"
#include "core/formats/battle_sheet/scores.h"
#include "core/formats/battle_sheet/verdicts.h"

#include <string.h>

static bool has_outcome(const SheetReader *reader, const Row *row, int side)
{
    const char *score = layout_cell(&reader->layout, row, HOLDS_SCORE, side).text;
    const char *result = layout_cell(&reader->layout, row, HOLDS_RESULT, side).text;
    return strpbrk(score, "123456789") || result_written(reader->spellings, result) == RESULT_WIN;
}

/* The sides after the second may be empty, but only at the end, so that numbers still name them. */
static bool read_sides(SheetReader *reader, const Row *row, Report *report)
{
    const ResultsLayout *layout = &reader->layout;
    Side sides[MOST_SHEET_SIDES];
    size_t count = 0;
    for (int number = 1; number <= layout->sides; number++) {
        Side side = row_read_players(reader, row, number);
        if (!side.participants_count && number > 2 && !has_outcome(reader, row, number))
            continue;
        if (!side.participants_count || (int)count + 1 < number) {
            reader_fault(reader,
                         "Side %zu has no player. Name one, or write BYE if there was none.",
                         count + 1);
            return false;
        }
        side.score = score_read(reader, layout_cell(layout, row, HOLDS_SCORE, number));
        verdict_read_result(reader, layout_cell(layout, row, HOLDS_RESULT, number), &side);
        sides[count++] = side;
    }
    report->sides = ARENA_COPY(reader->arena, sides, count);
    report->sides_count = count;
    return true;
}

/* A draw has to go under Winner and Loser too, with another cell to say so. */
static void crown_first_side(SheetReader *reader, Report *report)
{
    const char *winner = report->sides[0].participants[0].player;
    if (phrase_among(spelling_words(reader->spellings, winner), "draw|drawn|tie|tied|none|n a"))
        reader_fault(reader, "For a draw, put the two players under Winner and Loser, and “yes” in "
                             "a column headed “Draw”.");
    else if (report->sides[0].result != RESULT_DRAW)
        verdict_give(reader, &report->sides[0], RESULT_WIN);
    verdict_complete(report);
}

static void read_battle(SheetReader *reader, const Row *row, SheetBattle *battle)
{
    Report *report = &battle->report;
    row_read_details(reader, row, battle);
    if (!read_sides(reader, row, report))
        return;
    scores_read_pair(reader, layout_cell(&reader->layout, row, HOLDS_SCORE, 0), report);
    verdict_read_row(reader, row, report, NULL);
    verdict_complete(report);
    if (reader->layout.naming == NAMING_WINNER)
        crown_first_side(reader, report);
}

void gather_battle_rows(SheetReader *reader)
{
    BattleSheet *sheet = reader->sheet;
    sheet->battles = ARENA_NEW(reader->arena, SheetBattle, reader->rows_count);
    sheet->battles_count = reader->rows_count;
    for (size_t i = 0; i < reader->rows_count; i++) {
        SheetBattle *battle = &sheet->battles[i];
        size_t faults = reader->faults_count;
        reader->line = battle->line = reader->rows[i]->line;
        battle->status = STATUS_CONFIRMED;
        read_battle(reader, reader->rows[i], battle);
        if (reader->faults_count > faults)
            battle->status = STATUS_NONE;
    }
}
