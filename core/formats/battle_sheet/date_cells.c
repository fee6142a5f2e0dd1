#include "core/formats/battle_sheet/date_cells.h"

#include "core/formats/battle_sheet/dates.h"

#include <stdlib.h>

/* Spelled out, it cannot be taken for the day. */
static const char *month_in_words(Arena *arena, const char *text)
{
    static const char *const names[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                        "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    if (!is_digits(text))
        return text;
    long month = strtol(text, NULL, 10);
    return month >= 1 && month <= 12 ? names[month - 1] : text_format(arena, "month %s", text);
}

Cell date_cell_written(const SheetReader *reader, const Row *row)
{
    const ResultsLayout *layout = &reader->layout;
    Cell whole = layout_cell(layout, row, HOLDS_DATE, 0);
    const char *day = layout_cell(layout, row, HOLDS_DAY, 0).text;
    const char *month = layout_cell(layout, row, HOLDS_MONTH, 0).text;
    const char *year = layout_cell(layout, row, HOLDS_YEAR, 0).text;
    if (*whole.text || !(*day || *month || *year))
        return whole;
    return (Cell){.text = text_format(reader->arena, "%s %s %s", day,
                                      month_in_words(reader->arena, month), year)};
}

/* A bare number is a count of days only in the column of dates. */
bool heading_is_date(const SheetReader *reader, const Row *row)
{
    Cell cell = row->cells[row->cells_count - 1];
    if (is_digits(cell.text) && !*layout_cell(&reader->layout, row, HOLDS_DATE, 0).text)
        return false;
    return !date_readings(reader->spellings, cell).fault;
}
