#include "core/formats/battle_sheet/verdicts.h"

#include "core/formats/battle_sheet/outcomes.h"
#include "core/formats/battle_sheet/result_codes.h"
#include "core/formats/battle_sheet/scores.h"
#include "core/formats/battle_sheet/side_finding.h"
#include "core/formats/cell_values.h"

#include <string.h>

void verdicts_survey(SheetReader *reader)
{
    for (size_t i = 0; i < reader->rows_count; i++) {
        const char *text = layout_cell(&reader->layout, reader->rows[i], HOLDS_RESULT, 0).text;
        ScorePair pair;
        if (score_pair(text, &pair) && !pair_result(&pair) && !text_equal(text, "1/2"))
            reader->result_pairs_are_scores = true;
        reader->results_number_sides |= text_equal(text, "2");
        reader->results_letter_sides |= phrase_among(text, "B|b");
    }
}

void verdict_give(SheetReader *reader, Side *side, Result result)
{
    if (result && side->result && side->result != result)
        reader_fault(reader, "%s is given both a %s and a %s. Correct one of them.",
                     reader_quote(reader, side->participants[0].player), result_names[side->result],
                     result_names[result]);
    else if (result)
        side->result = result;
}

void verdict_read_result(SheetReader *reader, Cell cell, Side *side)
{
    Result result = result_decoded(reader, cell.text);
    if (!result && !says_nothing(reader->spellings, cell.text))
        reader_fault(reader, "%s is not a result. Write win, draw or loss.",
                     reader_quote(reader, cell.text));
    verdict_give(reader, side, result);
}

void verdict_give_draws(SheetReader *reader, Report *report)
{
    size_t faults = reader->faults_count;
    for (size_t i = 0; i < report->sides_count && reader->faults_count == faults; i++)
        verdict_give(reader, &report->sides[i], RESULT_DRAW);
}

/* Between an attacker and a defender, D could as well be the defender. */
static bool says_draw(const SheetReader *reader, const char *text)
{
    return result_written(reader->spellings, text) == RESULT_DRAW &&
           !(reader->layout.naming == NAMING_ATTACKER && phrase_among(text, "d|D"));
}

static void read_named(SheetReader *reader, const char *text, Result result, Report *report,
                       const char *const *labels)
{
    if (says_nothing(reader->spellings, text))
        return;
    Side *side = side_with_player(reader, report, text);
    if (!side && says_draw(reader, text))
        verdict_give_draws(reader, report);
    else if (side || (side = side_meant(reader, report, labels, text)))
        verdict_give(reader, side, result);
    else
        reader_fault(reader,
                     "The %s, %s, is not one side of this battle. Write a player's name as it is "
                     "in their own cell, or “draw”.",
                     result == RESULT_WIN ? "winner" : "loser", reader_quote(reader, text));
}

/* Among 2s, a 0 could be a draw between sides 1 and 2, or a loss where a win is worth 2. */
static void read_side_number(SheetReader *reader, const char *text, Report *report)
{
    Side *side = side_meant(reader, report, NULL, text);
    if (side && reader->layout.naming != NAMING_OPPONENT)
        verdict_give(reader, side, RESULT_WIN);
    else
        reader_fault(reader, "%s could be a side or a number of points. Write win, draw or loss.",
                     reader_quote(reader, text));
}

static void read_result_pair(SheetReader *reader, Cell cell, const ScorePair *pair, Report *report)
{
    if (reader->result_pairs_are_scores || report->sides_count != 2) {
        scores_read_pair(reader, cell, report);
        return;
    }
    verdict_give(reader, &report->sides[0], pair_result(pair));
    verdict_give(reader, &report->sides[1], result_opposite(pair_result(pair)));
}

/* Under "Player 1", with no B or H to go by, an A could be side A or an away win. */
static bool is_doubtful_a(const SheetReader *reader, const char *text)
{
    return phrase_among(text, "A|a") && !reader->results_letter_sides &&
           reader->layout.naming == NAMING_NUMBERS &&
           strchr(reader->layout.by_role[1][HOLDS_PLAYER]->header, '1');
}

/* A result that belongs to no side is the first side's, or names the winner, or is 12-4. */
static void read_shared_result(SheetReader *reader, Cell cell, Report *report)
{
    if (says_nothing(reader->spellings, cell.text))
        return;
    ScorePair pair;
    bool is_pair = score_pair(cell.text, &pair);
    Result result = is_pair ? RESULT_NONE : result_decoded(reader, cell.text);
    Side *side = is_pair ? NULL : side_with_player(reader, report, cell.text);
    bool is_draw = result == RESULT_DRAW || text_equal(cell.text, "1/2") ||
                   (reader->results_number_sides && is_cross(cell.text));
    if (reader->results_number_sides && is_digits(cell.text))
        read_side_number(reader, cell.text, report);
    else if (!side && is_draw)
        verdict_give_draws(reader, report);
    else if (is_pair)
        read_result_pair(reader, cell, &pair, report);
    else if (!side && result)
        verdict_give(reader, &report->sides[0], result);
    else if (!side && is_doubtful_a(reader, cell.text))
        reader_fault(reader,
                     "“A” could be the first side or an away win. Write the winner's name.");
    else if (side || (side = side_meant(reader, report, NULL, cell.text)))
        verdict_give(reader, side, RESULT_WIN);
    else if (cell_looks_like_date(reader->arena, cell))
        scores_read_pair(reader, cell, report);
    else
        reader_fault(reader,
                     "%s is not a result. Write the winner's name, or win, draw or loss for the "
                     "first player.",
                     reader_quote(reader, cell.text));
}

static void read_draw_mark(SheetReader *reader, const char *text, Report *report)
{
    Result mark = result_written(reader->spellings, text);
    if (mark == RESULT_WIN || mark == RESULT_DRAW || is_cross(text))
        verdict_give_draws(reader, report);
    else if (!mark && !says_nothing(reader->spellings, text))
        reader_fault(reader, "%s must be yes for a draw, or else no.", reader_quote(reader, text));
}

void verdict_read_row(SheetReader *reader, const Row *row, Report *report,
                      const char *const *labels)
{
    const ResultsLayout *layout = &reader->layout;
    size_t faults = reader->faults_count;
    read_draw_mark(reader, layout_cell(layout, row, HOLDS_DRAW, 0).text, report);
    read_named(reader, layout_cell(layout, row, HOLDS_WINNER, 0).text, RESULT_WIN, report, labels);
    read_named(reader, layout_cell(layout, row, HOLDS_LOSER, 0).text, RESULT_LOSS, report, labels);
    if (layout->rows_are == ROWS_ARE_BATTLES && reader->faults_count == faults)
        read_shared_result(reader, layout_cell(layout, row, HOLDS_RESULT, 0), report);
}

void verdict_complete(Report *report)
{
    size_t sides_with[RESULT_LOSS + 1] = {0};
    for (size_t i = 0; i < report->sides_count; i++)
        sides_with[report->sides[i].result]++;
    Result rest = RESULT_NONE;
    if (sides_with[RESULT_WIN] || sides_with[RESULT_DRAW] > 1)
        rest = RESULT_LOSS;
    else if (sides_with[RESULT_NONE] == 1)
        rest = sides_with[RESULT_DRAW] ? RESULT_DRAW : RESULT_WIN;
    for (size_t i = 0; i < report->sides_count; i++)
        if (!report->sides[i].result)
            report->sides[i].result = rest;
}

void verdict_by_scores(Report *report)
{
    double best = report->sides[0].score.value;
    size_t sharing = 0;
    for (size_t i = 0; i < report->sides_count; i++) {
        Number score = report->sides[i].score;
        if (!score.given)
            return;
        if (score.value > best) {
            best = score.value;
            sharing = 0;
        }
        sharing += score.value == best;
    }
    Result top = sharing > 1 ? RESULT_DRAW : RESULT_WIN;
    for (size_t i = 0; i < report->sides_count; i++)
        report->sides[i].result = report->sides[i].score.value == best ? top : RESULT_LOSS;
}
