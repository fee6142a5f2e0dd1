#include "core/formats/xlsx_text.h"

#include "core/formats/row_collector.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1, ESCAPE_DIGITS = 4 };

/* Only control characters and the underscore are ever escaped. Returns 0 if this is neither. */
static char escaped_at(const char *at)
{
    if (!text_starts_with(at, "_x00") ||
        strspn(at + 2, "0123456789abcdefABCDEF") != ESCAPE_DIGITS || at[ESCAPE_LENGTH - 1] != '_')
        return 0;
    long code = strtol(at + 2, NULL, 16);
    return (char)(code < ' ' || code == '_' ? code : 0);
}

void xlsx_text_add(XlsxText *text, const char *content)
{
    for (const char *mark; (mark = strchr(content, '_'));) {
        char escaped = escaped_at(mark);
        buffer_add(&text->runs, content, (size_t)(mark - content));
        if (escaped != '\r')
            buffer_add(&text->runs, escaped ? &escaped : mark, 1);
        content = mark + (escaped ? ESCAPE_LENGTH : 1);
    }
    buffer_add_text(&text->runs, content);
}

void xlsx_text_open(XlsxText *text, const char *tag)
{
    if (text_equal(tag, "rPh"))
        text->in_reading_aid = true;
}

void xlsx_text_close(XlsxText *text, const char *tag, const char *content)
{
    if (text_equal(tag, "rPh"))
        text->in_reading_aid = false;
    else if (text_equal(tag, "t") && !text->in_reading_aid)
        xlsx_text_add(text, content);
}

const char *xlsx_text_take(XlsxText *text)
{
    const char *whole = collector_text(text->runs.arena, text->runs.bytes, text->runs.length);
    buffer_clear(&text->runs);
    return whole;
}
