#include "core/formats/csv_writer.h"

#include <stdio.h>
#include <string.h>

CsvWriter csv_start(Arena *arena)
{
    CsvWriter csv = {.out = {.arena = arena}};
    buffer_add_text(&csv.out, "\ufeff");
    return csv;
}

bool csv_needs_apostrophe(const char *text)
{
    text += strspn(text, "'");
    return *text && strchr("=+-@\t\r", *text);
}

static void begin_cell(CsvWriter *csv)
{
    if (csv->after_cell)
        buffer_add_char(&csv->out, ',');
    csv->after_cell = true;
}

void csv_text(CsvWriter *csv, const char *text)
{
    begin_cell(csv);
    if (!text)
        return;
    /* Where the separator is taken to be a semicolon or a tab, a bare one would start a cell. */
    bool quoted = strpbrk(text, ",;\t\"\r\n");
    if (quoted)
        buffer_add_char(&csv->out, '"');
    if (csv_needs_apostrophe(text))
        buffer_add_char(&csv->out, '\'');
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1) {
        buffer_add(&csv->out, text, (size_t)(quote - text));
        buffer_add_text(&csv->out, "\"\"");
    }
    buffer_add_text(&csv->out, text);
    if (quoted)
        buffer_add_char(&csv->out, '"');
}

void csv_number(CsvWriter *csv, double number)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    begin_cell(csv);
    buffer_add_text(&csv->out, digits);
}

void csv_end_row(CsvWriter *csv)
{
    buffer_add_text(&csv->out, "\r\n");
    csv->after_cell = false;
}
