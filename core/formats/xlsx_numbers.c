#include "core/formats/xlsx_numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    DAY_SECONDS = 86400,
    UNIX_EPOCH = 25569,  /* 1970-01-01, as Excel counts days */
    EPOCH_1904 = 1462,   /* 1904-01-01 */
    MARCH_1900 = 61,     /* before it, Excel counts a 29 February that never was */
    YEAR_1000 = -328716, /* LibreOffice counts back from 1900 */
    YEAR_10000 = 2958466,
};

NumberStyle xlsx_built_in_style(long format_id)
{
    static const struct {
        long first;
        long last;
    } dates[] = {{14, 22}, {27, 36}, {45, 47}, {50, 58}};
    for (size_t i = 0; i < COUNT_OF(dates); i++)
        if (format_id >= dates[i].first && format_id <= dates[i].last)
            return SHOWN_AS_DATE;
    return format_id == 9 || format_id == 10 ? SHOWN_AS_PERCENT : SHOWN_PLAIN;
}

NumberStyle xlsx_custom_style(const char *format_code)
{
    for (const char *at = format_code; at && *at; at = at ? at + 1 : NULL) {
        if (*at == '"' || *at == '[') /* words, or a colour or a locale */
            at = strchr(at + 1, *at == '"' ? '"' : ']');
        else if (strchr("\\_*", *at) && at[1]) /* the next character is only shown */
            at++;
        else if (*at == '%')
            return SHOWN_AS_PERCENT;
        else if (strchr("dmyhsDMYHS", *at))
            return SHOWN_AS_DATE;
    }
    return SHOWN_PLAIN;
}

static const char *date_text(Arena *arena, double days, bool time_alone)
{
    double exact = (days - UNIX_EPOCH) * DAY_SECONDS;
    time_t seconds = (time_t)(exact + (exact < 0 ? -0.5 : 0.5));
    struct tm parts;
    gmtime_r(&seconds, &parts);
    char text[32];
    size_t length = time_alone              ? strftime(text, sizeof text, "%T", &parts)
                    : seconds % DAY_SECONDS ? strftime(text, sizeof text, "%FT%T", &parts)
                                            : strftime(text, sizeof text, "%F", &parts);
    return text_copy(arena, text, length);
}

Cell xlsx_number_cell(Arena *arena, const char *stored, NumberStyle style, bool from_1904)
{
    char *end;
    double number = strtod(stored, &end);
    if (end == stored || *end || !isfinite(number))
        return (Cell){stored, CELL_TEXT};
    if (style == SHOWN_AS_PERCENT)
        return (Cell){text_format(arena, "%.13g%%", number * 100), CELL_TEXT};

    double days = number;
    if (from_1904)
        days += EPOCH_1904;
    else if (number >= 1 && number < MARCH_1900)
        days++;
    if (style == SHOWN_AS_DATE && days >= YEAR_1000 && days < YEAR_10000)
        return (Cell){date_text(arena, days, number >= 0 && number < 1), CELL_DATE};

    /* Excel stores 17 digits and shows 15, so that 0.1 + 0.2 is 0.3. */
    enum { SHOWN_DIGITS = 15 };
    bool as_shown = strlen(stored) <= SHOWN_DIGITS && !stored[strspn(stored, "-0123456789")];
    return (Cell){as_shown ? stored : text_format(arena, "%.15g", number), CELL_NUMBER};
}
