#include "core/formats/xlsx_reader.h"

#include "core/formats/xlsx_text.h"
#include "core/formats/xlsx_workbook.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_LINE = 1048576, LETTERS = 26, MOST_COLUMN_LETTERS = 3 };

typedef enum { TYPE_NUMBER, TYPE_SHARED, TYPE_BOOLEAN, TYPE_DATE, TYPE_TEXT } CellType;

typedef struct {
    RowCollector *collector;
    const Workbook *workbook;
    long line;
    size_t next_column;

    CellType type;
    NumberStyle style;
    bool has_formula;
    XlsxText value;
} Reader;

/* The column of a reference such as AB12, from 0. One that is left out means the next. */
static size_t column_of(const char *reference, size_t next)
{
    size_t column = 0;
    for (int i = 0; reference && i < MOST_COLUMN_LETTERS; i++) {
        if (reference[i] < 'A' || reference[i] > 'Z')
            break;
        column = column * LETTERS + (size_t)(reference[i] - 'A' + 1);
    }
    return column ? column - 1 : next;
}

static void open_cell(Reader *reader, const char **attributes)
{
    static const char *const types[] = {
        [TYPE_NUMBER] = "n", [TYPE_SHARED] = "s", [TYPE_BOOLEAN] = "b", [TYPE_DATE] = "d", NULL};
    const char *type = xml_attribute(attributes, "t");
    int known = type ? text_index(type, types) : TYPE_NUMBER;
    reader->type = known < 0 ? TYPE_TEXT : (CellType)known;

    const char *style = xml_attribute(attributes, "s");
    size_t index = style ? strtoul(style, NULL, 10) : 0;
    const Workbook *workbook = reader->workbook;
    reader->style = index < workbook->styles_count ? workbook->styles[index] : SHOWN_PLAIN;

    reader->next_column = column_of(xml_attribute(attributes, "r"), reader->next_column);
    reader->has_formula = false;
}

static const Error *open_tag(void *context, const char *tag, const char **attributes)
{
    Reader *reader = context;
    if (text_equal(tag, "c")) {
        open_cell(reader, attributes);
    } else if (text_equal(tag, "row")) {
        const char *number = xml_attribute(attributes, "r");
        reader->line = number ? strtol(number, NULL, 10) : reader->line + 1;
        reader->next_column = 0;
        if (reader->line < 1 || reader->line > LAST_LINE)
            return &xlsx_damaged;
    } else {
        xlsx_text_open(&reader->value, tag);
    }
    return NULL;
}

/* 2026-03-14T00:00:00Z is only a day. */
static Cell written_date(Arena *arena, const char *text)
{
    const char *time = strchr(text, 'T');
    if (time && !time[strspn(time, "T0:.Z")])
        text = text_copy(arena, text, (size_t)(time - text));
    return (Cell){text, CELL_DATE};
}

static const Error *close_cell(Reader *reader)
{
    Arena *arena = reader->collector->arena;
    const Workbook *workbook = reader->workbook;
    Cell cell = {xlsx_text_take(&reader->value), CELL_TEXT};
    if (!*cell.text) {
        /* A program that writes formulas need not work them out. That is not an empty cell. */
        if (reader->has_formula && reader->type == TYPE_NUMBER)
            cell.text = "#NOT CALCULATED";
    } else if (reader->type == TYPE_NUMBER) {
        cell = xlsx_number_cell(arena, cell.text, reader->style, workbook->from_1904);
    } else if (reader->type == TYPE_SHARED) {
        size_t index = strtoul(cell.text, NULL, 10);
        if (index >= workbook->strings_count)
            return &xlsx_damaged;
        cell.text = workbook->strings[index];
    } else if (reader->type == TYPE_BOOLEAN) {
        cell.text = strchr("1t", *cell.text) ? "TRUE" : "FALSE";
    } else if (reader->type == TYPE_DATE) {
        cell = written_date(arena, cell.text);
    }
    collector_cell(reader->collector, reader->next_column++, cell);
    return reader->collector->error;
}

static const Error *close_tag(void *context, const char *tag, const char *content)
{
    Reader *reader = context;
    if (text_equal(tag, "c"))
        return close_cell(reader);
    if (text_equal(tag, "v"))
        xlsx_text_add(&reader->value, content);
    else if (text_equal(tag, "f"))
        reader->has_formula = true;
    else if (text_equal(tag, "row"))
        collector_end_row(reader->collector, (int)reader->line);
    else
        xlsx_text_close(&reader->value, tag, content);
    return reader->collector->error;
}

void xlsx_read(RowCollector *collector, Archive *archive)
{
    Workbook workbook = {0};
    const Error *error = xlsx_read_workbook(archive, &workbook);
    for (size_t i = 0; !error && i < workbook.tabs_count; i++) {
        Reader reader = {collector, &workbook, .value.runs.arena = collector->arena};
        error = xlsx_read_part(archive, workbook.tabs[i].part, &(XmlHandlers){open_tag, close_tag},
                               &reader);
        collector_end_worksheet(collector, workbook.tabs[i].name);
    }
    if (!collector->error)
        collector->error = error;
}
