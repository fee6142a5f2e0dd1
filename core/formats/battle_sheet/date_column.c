#include "core/formats/battle_sheet/date_column.h"

#include "core/formats/battle_sheet/date_cells.h"
#include "core/formats/battle_sheet/dates.h"

#include <string.h>

static const char *const order_words[] = {"", "day first", "month first"};

typedef struct {
    size_t count;
    const Row *first;
} Sighting;

typedef struct {
    Sighting only[DATE_ORDER_MONTH_FIRST + 1]; /* dates that are possible in just that order */
    Sighting either;
    Sighting short_year;
    Sighting swappable; /* cells that a spreadsheet made dates, with a day that could be a month */
    Sighting unswappable;
} Survey;

static void sight(Sighting *sighting, const Row *row)
{
    if (!sighting->count++)
        sighting->first = row;
}

static void survey_row(const SheetReader *reader, const Row *row, Survey *survey)
{
    Cell cell = date_cell(reader, row);
    DateReadings readings = date_readings(reader->spellings, cell);
    if (readings.fault)
        return;
    if (readings.short_year)
        sight(&survey->short_year, row);
    const char *date = readings.under[DATE_ORDER_NONE];
    if (cell.kind == CELL_DATE && *date)
        sight(strcmp(date + 8, "12") <= 0 ? &survey->swappable : &survey->unswappable, row);
    if (*date)
        return;
    if (!*readings.under[DATE_ORDER_MONTH_FIRST])
        sight(&survey->only[DATE_ORDER_DAY_FIRST], row);
    else if (!*readings.under[DATE_ORDER_DAY_FIRST])
        sight(&survey->only[DATE_ORDER_MONTH_FIRST], row);
    else
        sight(&survey->either, row);
}

static DateOrder order_in_header(const SheetReader *reader)
{
    const ResultsColumn *column = reader->layout.by_role[0][HOLDS_DATE];
    const char *words = column ? spelling_words(reader->spellings, column->header) : "";
    if (strstr(words, "dd mm y"))
        return DATE_ORDER_DAY_FIRST;
    return strstr(words, "mm dd y") ? DATE_ORDER_MONTH_FIRST : DATE_ORDER_NONE;
}

static void ask_for_order(SheetReader *reader, const Row *row)
{
    Cell cell = date_cell(reader, row);
    DateReadings readings = date_readings(reader->spellings, cell);
    reader->sheet->needs_date_order = true;
    reader->line = row->line;
    reader_ask(reader, "date_order",
               text_format(reader->arena,
                           "%s could be %s or %s, and no other date shows which. Say whether the "
                           "day or the month comes first.",
                           reader_quote(reader, cell.text), readings.under[DATE_ORDER_DAY_FIRST],
                           readings.under[DATE_ORDER_MONTH_FIRST]));
}

/* Where the column has both orders, the rows in the rarer are faults when they are read. */
static DateOrder decide_order(SheetReader *reader, const Survey *survey)
{
    DateOrder commoner =
        survey->only[DATE_ORDER_MONTH_FIRST].count > survey->only[DATE_ORDER_DAY_FIRST].count
            ? DATE_ORDER_MONTH_FIRST
            : DATE_ORDER_DAY_FIRST;
    if (!survey->only[commoner].first && !survey->either.first)
        return DATE_ORDER_NONE;
    if (reader->options->date_order)
        return reader->options->date_order;
    if (!survey->only[commoner].first)
        return order_in_header(reader);
    reader->date_order_line = survey->only[commoner].first->line;
    return commoner;
}

static void warn_of_doubts(SheetReader *reader, const Survey *survey)
{
    DateOrder order = reader->sheet->date_order;
    if (survey->short_year.first) {
        Cell cell = date_cell(reader, survey->short_year.first);
        DateReadings readings = date_readings(reader->spellings, cell);
        reader->line = survey->short_year.first->line;
        if (*readings.under[order])
            reader_warn(reader, "Years of two figures are taken as 1950 to 2049, so %s is %s.",
                        reader_quote(reader, cell.text), readings.under[order]);
    }
    if (survey->only[order].count && survey->swappable.first && !survey->unswappable.count) {
        reader->line = survey->swappable.first->line;
        reader_warn(reader,
                    "The spreadsheet made this the date %.10s, but left others as text. Check "
                    "that it did not swap the day and the month.",
                    date_cell(reader, survey->swappable.first).text);
    }
}

void date_column_survey(SheetReader *reader)
{
    Survey survey = {0};
    for (size_t i = 0; i < reader->rows_count; i++)
        survey_row(reader, reader->rows[i], &survey);
    reader->sheet->date_order = decide_order(reader, &survey);
    if (survey.either.first) {
        reader->sheet->date_example = date_cell(reader, survey.either.first).text;
        if (!reader->sheet->date_order)
            ask_for_order(reader, survey.either.first);
    }
    warn_of_doubts(reader, &survey);
}

static bool is_undated(const SheetReader *reader, const char *text)
{
    return !*text || phrase_among(text, "-|–|—|?") ||
           phrase_among(spelling_words(reader->spellings, text), "unknown|n a|tbd|tbc|tba");
}

const char *date_column_read(SheetReader *reader, const Row *row)
{
    Cell cell = date_cell(reader, row);
    DateReadings readings = date_readings(reader->spellings, cell);
    DateOrder order = reader->sheet->date_order;
    const char *date = readings.under[order];
    if (*date)
        return text_equal(date, cell.text) ? cell.text
                                           : text_copy(reader->arena, date, strlen(date));
    if (readings.fault && !is_undated(reader, cell.text))
        reader_fault(reader, "%s %s", reader_quote(reader, cell.text), readings.fault);
    else if (!readings.fault && reader->date_order_line)
        reader_fault(reader, "%s cannot be %s, as line %d is. Write every date in one order.",
                     reader_quote(reader, cell.text), order_words[order], reader->date_order_line);
    else if (!readings.fault && order)
        reader_fault(reader, "%s cannot be %s. Correct it, or choose the other order.",
                     reader_quote(reader, cell.text), order_words[order]);
    return NULL;
}

static void warn_of_undated(SheetReader *reader)
{
    const BattleSheet *sheet = reader->sheet;
    size_t count = 0;
    for (size_t i = 0; i < sheet->battles_count; i++)
        if (!sheet->battles[i].report.played_on && !count++)
            reader->line = sheet->battles[i].line;
    if (count == sheet->battles_count)
        return;
    if (count == 1)
        reader_warn(reader, "This battle has no date, so it will not be rated. Dates are not "
                            "copied down from the row above.");
    else if (count)
        reader_warn(reader,
                    "%zu battles, of which this is the first, have no date, so they will not be "
                    "rated. Dates are not copied down from the row above.",
                    count);
}

static void warn_of_far_year(SheetReader *reader)
{
    for (size_t i = 0; i < reader->sheet->battles_count; i++) {
        const SheetBattle *battle = &reader->sheet->battles[i];
        if (battle->report.played_on && strcmp(battle->report.played_on, "2101") > 0) {
            reader->line = battle->line;
            reader_warn(reader, "The date %s is after 2100. Check its year.",
                        battle->report.played_on);
            return;
        }
    }
}

void date_column_review(SheetReader *reader)
{
    if (reader->layout.is_export || reader->sheet->needs_date_order)
        return;
    warn_of_undated(reader);
    warn_of_far_year(reader);
}
