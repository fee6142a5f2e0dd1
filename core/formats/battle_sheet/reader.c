#include "core/formats/battle_sheet/reader.h"

#include "core/formats/cell_values.h"

#include <string.h>

/* Leaves room among the warnings for those of other kinds. */
enum { MOST_SKIPS_LISTED = MOST_FAULTS / 2 };

void reader_fault(SheetReader *reader, const char *format, ...)
{
    /* Each step goes in order of line, so after this many the rest would never be shown. */
    if (reader->faults_count++ >= 10 * MOST_FAULTS)
        return;
    va_list arguments;
    va_start(arguments, format);
    error_add_line_fault(reader->arena, &reader->faults, reader->line, "%s",
                         text_vformat(reader->arena, format, arguments));
    va_end(arguments);
}

void reader_warn(SheetReader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_add_line_fault(reader->arena, &reader->warnings, reader->line, "%s",
                         text_vformat(reader->arena, format, arguments));
    va_end(arguments);
}

void reader_ask(SheetReader *reader, const char *parameter, const char *detail)
{
    reader_fault(reader, "%s", detail);
    error_name_parameter(reader->faults, detail, parameter);
}

void reader_skip(SheetReader *reader, const char *because)
{
    if (++reader->skipped_count <= MOST_SKIPS_LISTED)
        reader_warn(reader, "This row is skipped, because %s.", because);
    else if (reader->skipped_count == MOST_SKIPS_LISTED + 1)
        reader_warn(reader, "This row is skipped, because %s. Any more are not listed.", because);
}

const char *reader_quote(const SheetReader *reader, const char *text)
{
    return cell_quoted(reader->arena, (Cell){.text = text});
}

const char *reader_prose(SheetReader *reader, const char *text, const char *what, size_t longest)
{
    if (text_has_control(text, "\t\r\n")) {
        reader_fault(reader, "The %s has a control character in it. Type it again.", what);
        return NULL;
    }
    if (text_length(text) > longest) {
        reader_fault(reader, "The %s has %zu characters. Shorten it to %zu.", what,
                     text_length(text), longest);
        return NULL;
    }
    return *text ? text : NULL;
}

const char *reader_line(SheetReader *reader, const char *text, const char *what, size_t longest)
{
    if (!strpbrk(text, "\t\r\n"))
        return reader_prose(reader, text, what, longest);
    reader_fault(reader, "The %s must be one line, with no tabs.", what);
    return NULL;
}

bool reader_same(const SheetReader *reader, const char *a, const char *b)
{
    return text_equal(a, b) ||
           text_equal(spelling_key(reader->spellings, a), spelling_key(reader->spellings, b));
}
