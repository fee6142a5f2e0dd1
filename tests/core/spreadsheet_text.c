#include "tests/core/spreadsheet_text.h"

#include "core/formats/spreadsheet.h"
#include "tests/core/shorthand.h"

static void add_row(Buffer *text, const Row *row)
{
    static const char *const marks[] = {[CELL_TEXT] = "", [CELL_NUMBER] = "#", [CELL_DATE] = "@"};
    buffer_add_text(text, text_format(arena, "%d:", row->line));
    for (size_t i = 0; i < row->cells_count; i++) {
        buffer_add_text(text, marks[row->cells[i].kind]);
        buffer_add_text(text, row->cells[i].text);
        buffer_add_char(text, i + 1 < row->cells_count ? '|' : ' ');
    }
}

const char *spreadsheet_text(const char *bytes, size_t length)
{
    Spreadsheet spreadsheet;
    const Error *error = spreadsheet_read(arena, bytes, length, &spreadsheet);
    if (error)
        return text_format(arena, "%s: %s", error->code, error->detail);
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < spreadsheet.worksheets_count; i++) {
        const Worksheet *worksheet = &spreadsheet.worksheets[i];
        if (worksheet->name)
            buffer_add_text(&text, text_format(arena, "[%s] ", worksheet->name));
        for (size_t j = 0; j < worksheet->rows_count; j++)
            add_row(&text, &worksheet->rows[j]);
    }
    return text_trim(arena, buffer_text(&text));
}
