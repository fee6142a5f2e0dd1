#include "core/formats/csv_writer.h"

#include <stdio.h>
#include <string.h>

CsvWriter csv_start(Arena *arena)
{
    CsvWriter csv = {.out = {.arena = arena}};
    buffer_add_text(&csv.out, "\ufeff");
    return csv;
}

/* A spreadsheet that expects semicolons or tabs heeds no quote that follows a comma. So it begins a
 * cell after each of these, and each piece of a text between them is guarded. */
static const char breaks[] = ";\t\r\n";

static size_t piece_length(const char *piece)
{
    size_t length = strcspn(piece, breaks);
    return length + (piece[length] != '\0');
}

static bool could_be_run(const char *piece, bool first)
{
    piece += strspn(piece, "'\" ");
    return *piece && strchr(first ? "=+-@\t\r" : "=+-@", *piece);
}

void csv_unguard(char *text)
{
    char *kept = text;
    for (const char *piece = text; *piece;) {
        piece += *piece == '\'' && could_be_run(piece, piece == text);
        size_t length = piece_length(piece);
        memmove(kept, piece, length);
        kept += length;
        piece += length;
    }
    *kept = '\0';
}

static void add_piece(Buffer *out, const char *piece, const char *end)
{
    for (const char *quote; (quote = memchr(piece, '"', (size_t)(end - piece)));
         piece = quote + 1) {
        buffer_add(out, piece, (size_t)(quote - piece));
        buffer_add_text(out, "\"\"");
    }
    buffer_add(out, piece, (size_t)(end - piece));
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
    bool quoted = strpbrk(text, ",;\t\"\r\n");
    if (quoted)
        buffer_add_char(&csv->out, '"');
    for (const char *piece = text, *end; *piece; piece = end) {
        end = piece + piece_length(piece);
        if (could_be_run(piece, piece == text))
            buffer_add_char(&csv->out, '\'');
        add_piece(&csv->out, piece, end);
    }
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
