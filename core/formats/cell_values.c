#include "core/formats/cell_values.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 40, LONGEST_QUOTED = 60, GROUP = 3 };

static const char digits[] = "0123456789";

const char *cell_quoted(Arena *arena, Cell cell)
{
    size_t length = strnlen(cell.text, LONGEST_QUOTED);
    while ((cell.text[length] & 0xC0) == 0x80)
        length--;
    return text_format(arena, "“%.*s%s”", (int)length, cell.text, cell.text[length] ? "…" : "");
}

bool cell_looks_like_date(Arena *arena, Cell cell)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun", "jul",
                                         "aug", "sep", "oct", "nov", "dec", NULL};
    int numbers = 0;
    int named_months = 0;
    for (const char *word = text_words(arena, cell.text); *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (strspn(word, digits) == length)
            numbers++;
        else if (text_index(text_copy(arena, word, length), months) >= 0)
            named_months++;
        else
            return cell.kind == CELL_DATE;
        word += length;
    }
    bool figures_only = numbers == 3 && !cell.text[strspn(cell.text, "0123456789/-.")];
    return cell.kind == CELL_DATE || figures_only || (numbers && named_months == 1);
}

/* Whether the text up to `end` is digits in threes, such as 12,345,678. */
static bool is_grouped(const char *text, const char *end)
{
    size_t first = strspn(text, digits);
    char mark = text[first];
    if (first < 1 || first > GROUP || *text == '0' || !mark || !strchr(",. '", mark))
        return false;
    for (text += first; text < end; text += GROUP + 1)
        if (*text != mark || strspn(text + 1, digits) != GROUP)
            return false;
    return true;
}

/* Reads digits with any grouping. `point` is at the decimal mark, or else at the end. */
static bool read_digits(const char *text, const char *point, double *number)
{
    bool plain = text + strspn(text, digits) == point;
    if (!plain && (!is_grouped(text, point) || text[strspn(text, digits)] == *point))
        return false;
    if (!strpbrk(text, digits) || (*point && point[1 + strspn(point + 1, digits)]))
        return false;

    char bare[LONGEST_NUMBER + 1] = {0};
    for (size_t length = 0; *text; text++)
        if (text == point || strchr(digits, *text))
            bare[length++] = (char)(text == point ? '.' : *text);
    *number = strtod(bare, NULL);
    return true;
}

/* The digits and marks alone, or NULL if there is more to the text than a sign and a unit. */
static const char *bare_number(Arena *arena, const char *text, int *sign)
{
    static const char *const units[] = {"", "pt", "pts", "pts.", "point", "points", NULL};
    static const char *const minuses[] = {"-", "−", "–"};
    if (strlen(text) > LONGEST_NUMBER)
        return NULL;
    if (text[strspn(text, digits)])
        text = text_key(arena, text);
    *sign = 1;
    for (size_t i = 0; i < COUNT_OF(minuses) && *sign > 0; i++) {
        if (text_starts_with(text, minuses[i])) {
            *sign = -1;
            text += strlen(minuses[i]);
        }
    }
    text += strspn(text, *sign > 0 ? "+ " : " ");
    size_t length = strspn(text, "0123456789,. '");
    if (length > LONGEST_NUMBER || text_index(text + length, units) < 0)
        return NULL;
    return text[length] ? text_trim(arena, text_copy(arena, text, length)) : text;
}

/* A text such as 1,234 has both readings. */
typedef struct {
    bool whole_given;
    double whole;
    bool decimal_given;
    double decimal;
} Readings;

/* 1.2E+03, as a spreadsheet saves a number whose column is too narrow for it. */
static bool is_scientific(const char *text)
{
    if (!strpbrk(text, "eE") || text[strspn(text, "0123456789.eE+-")])
        return false;
    char *end;
    return isfinite(strtod(text, &end)) && !*end;
}

static Readings readings_of(Arena *arena, Cell cell)
{
    if (cell.kind == CELL_NUMBER || is_scientific(cell.text))
        return (Readings){.decimal_given = true, .decimal = strtod(cell.text, NULL)};
    Readings readings = {0};
    int sign;
    const char *text = bare_number(arena, cell.text, &sign);
    if (!text)
        return readings;
    const char *last_mark = NULL;
    for (const char *at = text; (at = strpbrk(at, ",.")); at++)
        last_mark = at;
    readings.whole_given = read_digits(text, text + strlen(text), &readings.whole);
    readings.decimal_given = last_mark && read_digits(text, last_mark, &readings.decimal);
    readings.whole *= sign;
    readings.decimal *= sign;
    return readings;
}

static const char *not_a_number(Arena *arena, Cell cell)
{
    if (cell.kind == CELL_DATE)
        return text_format(arena, "The spreadsheet has made this a date, %s. It must be a number.",
                           cell.text);
    return text_format(arena, "%s is not a number.", cell_quoted(arena, cell));
}

const char *cell_number(Arena *arena, Cell cell, double *number)
{
    Readings readings = readings_of(arena, cell);
    if (readings.whole_given && readings.decimal_given)
        return text_format(arena,
                           "%s could be %.15g or %.15g. Write it without the mark, or with "
                           "one more digit after it.",
                           cell_quoted(arena, cell), readings.whole, readings.decimal);
    if (!readings.whole_given && !readings.decimal_given)
        return not_a_number(arena, cell);
    *number = readings.whole_given ? readings.whole : readings.decimal;
    return NULL;
}

const char *cell_whole_number(Arena *arena, Cell cell, int *number)
{
    Readings readings = readings_of(arena, cell);
    if (!readings.whole_given && !readings.decimal_given)
        return not_a_number(arena, cell);
    double value = readings.whole_given ? readings.whole : readings.decimal;
    if (value < -INT_MAX || value > INT_MAX)
        return text_format(arena, "%s is too large.", cell_quoted(arena, cell));
    if (value != (int)value)
        return text_format(arena, "%s is not a whole number.", cell_quoted(arena, cell));
    *number = (int)value;
    return NULL;
}

const char *cell_yes_or_no(Arena *arena, Cell cell, bool *yes)
{
    static const char *const ayes[] = {"yes", "y", "true", "1", "x", "✓", "✔", NULL};
    static const char *const noes[] = {"no", "n", "false", "0", "-", "", NULL};
    const char *word = text_key(arena, cell.text);
    *yes = text_index(word, ayes) >= 0;
    if (*yes || text_index(word, noes) >= 0)
        return NULL;
    return text_format(arena, "%s must be yes or no.", cell_quoted(arena, cell));
}
