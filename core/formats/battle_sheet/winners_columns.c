#include "core/formats/battle_sheet/winners_columns.h"

#include "core/formats/battle_sheet/outcomes.h"
#include "core/formats/battle_sheet/scores.h"
#include "core/formats/battle_sheet/verdicts.h"
#include "core/formats/battle_sheet/winner_first.h"

/* NULL unless just one side has the result. */
static Side *side_with_result(const Report *report, Result result)
{
    Side *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < report->sides_count; i++) {
        if (report->sides[i].result == result) {
            found = &report->sides[i];
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static bool fields(const SheetReader *reader, const Side *side, const char *faction)
{
    for (size_t i = 0; i < side->participants_count; i++)
        if (side->participants[i].faction &&
            reader_same(reader, side->participants[i].faction, faction))
            return true;
    return false;
}

/* NULL if the cell names none. */
static const char *faction_in(const SheetReader *reader, const Row *row, Holds holds)
{
    const char *text = layout_cell(&reader->layout, row, holds, 0).text;
    bool is_draw = result_written(reader->spellings, text) == RESULT_DRAW;
    return is_draw || says_nothing(reader->spellings, text) ? NULL : text;
}

static Side *only_side_fielding(const SheetReader *reader, const Report *report,
                                const char *faction)
{
    Side *found = NULL;
    for (size_t i = 0; faction && i < report->sides_count; i++) {
        Side *side = &report->sides[i];
        if (!fields(reader, side, faction))
            continue;
        if (found)
            return NULL;
        found = side;
    }
    return found;
}

static void decide_by_faction(SheetReader *reader, const Row *row, Report *report)
{
    const char *text = layout_cell(&reader->layout, row, HOLDS_WINNER_FACTION, 0).text;
    Side *winner =
        only_side_fielding(reader, report, faction_in(reader, row, HOLDS_WINNER_FACTION));
    if (winner)
        verdict_give(reader, winner, RESULT_WIN);
    else if (result_written(reader->spellings, text) == RESULT_DRAW)
        verdict_give_draws(reader, report);
    verdict_complete(report);
}

static void give_faction(SheetReader *reader, Side *side, const char *faction)
{
    if (!faction || fields(reader, side, faction))
        return;
    for (size_t i = 0; i < side->participants_count; i++) {
        Participant *participant = &side->participants[i];
        if (participant->faction) {
            reader_fault(reader, "%s is given both %s and %s as a faction. Correct one of them.",
                         reader_quote(reader, participant->player),
                         reader_quote(reader, participant->faction), reader_quote(reader, faction));
            return;
        }
        participant->faction = reader_line(reader, faction, "faction", LONGEST_FACTION);
    }
}

/* Returns whether everything that is written found a side. */
static bool give_parts(SheetReader *reader, const Row *row, Report *report)
{
    const char *factions[] = {faction_in(reader, row, HOLDS_WINNER_FACTION),
                              faction_in(reader, row, HOLDS_LOSER_FACTION)};
    Number scores[] = {score_read(reader, layout_cell(&reader->layout, row, HOLDS_WINNER_SCORE, 0)),
                       score_read(reader, layout_cell(&reader->layout, row, HOLDS_LOSER_SCORE, 0))};
    Side *sides[] = {side_with_result(report, RESULT_WIN), side_with_result(report, RESULT_LOSS)};
    bool level = report->sides_count == 2 && scores[0].given && scores[1].given &&
                 scores[0].value == scores[1].value;
    bool placed = true;
    for (size_t i = 0; i < 2; i++) {
        if (sides[i]) {
            give_faction(reader, sides[i], factions[i]);
            score_give(reader, sides[i], scores[i]);
        } else if (level) {
            score_give(reader, &report->sides[i], scores[i]);
        }
        placed &= sides[i] || (!factions[i] && (level || !scores[i].given));
    }
    return placed;
}

static void place_parts(SheetReader *reader, const Row *row, Report *report)
{
    const char *faction = faction_in(reader, row, HOLDS_WINNER_FACTION);
    bool has_parts = faction || faction_in(reader, row, HOLDS_LOSER_FACTION) ||
                     *layout_cell(&reader->layout, row, HOLDS_WINNER_SCORE, 0).text;
    bool stated = report_has_results(report);
    if (has_parts && !stated && !reader->unread_verdict)
        verdict_by_scores(report);
    if (faction && !stated && !side_with_result(report, RESULT_WIN))
        reader_fault(reader,
                     "The winning faction, %s, is not just one side's. Name the player in a column "
                     "headed “Winner”.",
                     reader_quote(reader, faction));
    else if (!give_parts(reader, row, report) && report_has_results(report))
        reader_warn(reader, "This battle has no single winner or loser, so the scores or factions "
                            "written for them are not read.");
}

static void for_each_battle(SheetReader *reader, void (*step)(SheetReader *, const Row *, Report *))
{
    for (size_t i = 0; i < reader->rows_count; i++) {
        SheetBattle *battle = &reader->sheet->battles[i];
        size_t faults = reader->faults_count;
        reader->line = battle->line;
        if (battle->status && battle->status != STATUS_OPEN)
            step(reader, reader->rows[i], &battle->report);
        if (reader->faults_count > faults)
            battle->status = STATUS_NONE;
    }
}

void winners_columns_read(SheetReader *reader)
{
    for_each_battle(reader, decide_by_faction);
    winner_first_scores_turn(reader);
    for_each_battle(reader, place_parts);
}
