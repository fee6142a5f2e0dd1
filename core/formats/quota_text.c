#include "core/formats/quota_text.h"

#include "core/base/json_reader.h"
#include "core/formats/cell_values.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_BOUND = 6 };

static const char *range_text(Arena *arena, int least, int most, bool most_given, const char *unit)
{
    if (!most_given)
        return least ? text_format(arena, "at least %d%s", least, unit) : "";
    if (*unit && !least)
        return text_format(arena, "at most %d%s", most, unit);
    return text_format(arena, "%d%s to %d%s", least, unit, most, unit);
}

const char *quota_text(Arena *arena, Quota quota)
{
    const char *count = range_text(arena, quota.least, quota.most, quota.most_given, "");
    const char *share =
        range_text(arena, quota.least_percent, quota.most_percent, quota.most_percent_given, "%");
    return text_format(arena, "%s%s%s", count, *count && *share ? ", " : "", share);
}

/* One clause of a limit. Its shape has # for each number, and no spaces or per cent signs. */
typedef struct {
    const char *shape;
    int numbers[2];
    size_t numbers_count;
    bool percent;
} Clause;

static Clause read_clause(Arena *arena, const char *text, const char *end)
{
    Clause clause = {0};
    Buffer shape = {.arena = arena};
    while (text < end) {
        size_t digits = strspn(text, "0123456789");
        if (digits && digits <= LONGEST_BOUND && clause.numbers_count < COUNT_OF(clause.numbers)) {
            clause.numbers[clause.numbers_count++] = (int)strtol(text, NULL, 10);
            buffer_add_char(&shape, '#');
        } else if (*text == '%') {
            clause.percent = true;
        } else if (!strchr(" .:", *text)) {
            buffer_add(&shape, *text == '#' ? "?" : text, 1);
        }
        text += digits ? digits : 1;
    }
    clause.shape = buffer_text(&shape);
    return clause;
}

static bool apply_clause(Arena *arena, Clause clause, json_t *quota)
{
    static const char *const nothing[] = {"", "-", "any", "unlimited", "nolimit", NULL};
    static const char *const both[] = {"#-#", "#–#", "#—#", "#to#", "exactly#", NULL};
    static const char *const lower[] = {"#+",   "min#", "minimum#", "atleast#", "#ormore",
                                        "#min", ">=#",  "≥#",       NULL};
    static const char *const upper[] = {"#",     "max#", "maximum#", "atmost#",
                                        "upto#", "#max", "#orfewer", "#orless",
                                        "<=#",   "≤#",   NULL};
    bool is_both = text_index(clause.shape, both) >= 0;
    bool has_least = is_both || text_index(clause.shape, lower) >= 0;
    bool has_most = is_both || text_index(clause.shape, upper) >= 0;
    if (has_least)
        json_put_number(arena, quota, clause.percent ? "least_percent" : "least",
                        clause.numbers[0]);
    if (has_most)
        json_put_number(arena, quota, clause.percent ? "most_percent" : "most",
                        clause.numbers[clause.numbers_count == 2]);
    return has_least || has_most || text_index(clause.shape, nothing) >= 0;
}

const char *quota_from_cell(Arena *arena, Cell cell, json_t **quota)
{
    *quota = json_new_object(arena);
    if (cell_looks_like_date(arena, cell))
        return text_format(arena,
                           "The spreadsheet has turned this into a date, %s. Write a range in "
                           "words, like 1 to 3.",
                           cell_quoted(arena, cell));
    for (const char *text = text_key(arena, cell.text); *text;) {
        const char *end = text + strcspn(text, ",;");
        bool decimal_comma = *end == ',' && isdigit((unsigned char)end[1]) && end > text &&
                             isdigit((unsigned char)end[-1]);
        if (decimal_comma || !apply_clause(arena, read_clause(arena, text, end), *quota))
            return text_format(arena, "%s is not a limit. Write it like 0 to 1, 2+ or max 25%%.",
                               cell_quoted(arena, cell));
        text = *end ? end + 1 : end;
    }
    return NULL;
}
