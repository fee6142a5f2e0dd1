#include "core/formats/battle_sheet/scores.h"

#include "core/formats/battle_sheet/outcomes.h"
#include "core/formats/cell_values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP = 3, LARGEST_SCORE = 1000000000 };

static const char digits[] = "0123456789";

typedef struct {
    bool decimal_point;
    bool decimal_comma;
    bool hundreds;  /* 950 */
    bool ungrouped; /* 1234 */
    const char *doubtful;
    int doubtful_line;
} Survey;

static const char *unsigned_part(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

/* The mark in a text such as 1,234, which may be a decimal mark or not. Otherwise NULL. */
static const char *doubtful_mark(const char *text)
{
    text = unsigned_part(text);
    size_t width = strspn(text, digits);
    const char *mark = text + width;
    bool doubtful = width >= 1 && width <= GROUP && *text != '0' &&
                    (*mark == ',' || *mark == '.') && is_digits(mark + 1) &&
                    strlen(mark + 1) == GROUP;
    return doubtful ? mark : NULL;
}

static void survey_text(Survey *survey, const char *text)
{
    text = unsigned_part(text);
    const char *first = strpbrk(text, ",.");
    if (!first) {
        survey->hundreds |= is_digits(text) && strlen(text) == GROUP;
        survey->ungrouped |= is_digits(text) && strlen(text) > GROUP;
        return;
    }
    const char *last = first;
    for (const char *at = first; (at = strpbrk(at, ",.")); at++)
        last = at;
    if (doubtful_mark(text) || !is_digits(last + 1))
        return;
    bool groups = first != last && *first == *last;
    *((*last == ',') != groups ? &survey->decimal_comma : &survey->decimal_point) = true;
}

static void survey_cell(Survey *survey, Cell cell, int line)
{
    ScorePair pair;
    if (cell.kind != CELL_TEXT)
        return;
    if (score_pair(cell.text, &pair)) {
        survey_text(survey, pair.halves[0]);
        survey_text(survey, pair.halves[1]);
        return;
    }
    survey_text(survey, cell.text);
    if (!survey->doubtful && doubtful_mark(cell.text)) {
        survey->doubtful = cell.text;
        survey->doubtful_line = line;
    }
}

void scores_survey(SheetReader *reader)
{
    const ResultsLayout *layout = &reader->layout;
    Survey survey = {.decimal_point = layout->is_export};
    for (size_t i = 0; i < reader->rows_count; i++) {
        const Row *row = reader->rows[i];
        for (int side = 0; side <= layout->sides; side++)
            survey_cell(&survey, layout_cell(layout, row, HOLDS_SCORE, side), row->line);
        survey_cell(&survey, layout_cell(layout, row, HOLDS_WINNER_SCORE, 0), row->line);
        survey_cell(&survey, layout_cell(layout, row, HOLDS_LOSER_SCORE, 0), row->line);
    }
    if (survey.decimal_point != survey.decimal_comma) {
        reader->decimals = survey.decimal_point ? DECIMALS_POINT : DECIMALS_COMMA;
    } else if (survey.doubtful && !survey.decimal_point && survey.hundreds && !survey.ungrouped) {
        reader->decimals = DECIMALS_NONE;
        reader->line = survey.doubtful_line;
        reader_warn(reader, "%s is taken as thousands, since other scores are in the hundreds.",
                    reader_quote(reader, survey.doubtful));
    }
}

/* Reads the commonest forms, 12, 12.5, 12,5 and 12½, without allocating. */
static bool read_plain(const SheetReader *reader, const char *text, double *value)
{
    const char *mark = unsigned_part(text) + strspn(unsigned_part(text), digits);
    bool half = text_equal(mark, "½");
    bool fraction = (*mark == '.' || *mark == ',') && is_digits(mark + 1);
    if (strlen(text) > LONGEST_SCORE || !(half || fraction || is_digits(unsigned_part(text))))
        return false;
    bool groups = false;
    if (doubtful_mark(text)) {
        if (!reader->decimals)
            return false;
        groups = reader->decimals != (*mark == '.' ? DECIMALS_POINT : DECIMALS_COMMA);
    }
    char plain[LONGEST_SCORE + 1] = {0};
    char *end = mempcpy(plain, text, (size_t)(mark - text));
    if (*mark && !groups)
        *end++ = '.';
    if (*mark)
        memcpy(end, half ? "5" : mark + 1, half ? 1 : strlen(mark + 1));
    *value = strtod(plain, NULL);
    return true;
}

static Number number_read(SheetReader *reader, Cell cell)
{
    double value = 0;
    const char *fault = NULL;
    if (cell.kind != CELL_TEXT || !read_plain(reader, cell.text, &value))
        fault = cell_number(reader->arena, cell, &value);
    if (!fault && !(fabs(value) <= LARGEST_SCORE))
        fault = "A score can be a billion at most.";
    if (fault)
        reader_fault(reader, "%s", fault);
    return (Number){!fault, value};
}

Number score_read(SheetReader *reader, Cell cell)
{
    return says_nothing(reader->spellings, cell.text) ? (Number){0} : number_read(reader, cell);
}

void score_give(SheetReader *reader, Side *side, Number score)
{
    if (score.given && side->score.given && score.value != side->score.value)
        reader_fault(reader, "%s has two scores, %.15g and %.15g. Give the side one.",
                     reader_quote(reader, side->participants[0].player), side->score.value,
                     score.value);
    else if (score.given)
        side->score = score;
}

void scores_read_pair(SheetReader *reader, Cell cell, Report *report)
{
    ScorePair pair;
    if (says_nothing(reader->spellings, cell.text))
        return;
    if (cell.kind == CELL_TEXT && score_pair(cell.text, &pair) && report->sides_count == 2) {
        for (size_t i = 0; i < 2; i++) {
            Cell half = {.text = pair.halves[i]};
            score_give(reader, &report->sides[i], number_read(reader, half));
        }
    } else if (cell_looks_like_date(reader->arena, cell)) {
        reader_fault(reader,
                     "The spreadsheet has made this score a date, %s. Format the column as text "
                     "and type it again, or give each side's score a column.",
                     reader_quote(reader, cell.text));
    } else {
        reader_fault(reader, "%s must be a score for each of two sides, such as 12-4.",
                     reader_quote(reader, cell.text));
    }
}
