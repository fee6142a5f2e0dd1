#include "core/base/forms.h"

#include <stdlib.h>
#include <string.h>

/* In `form`, each x stands for one of `digits`. */
static bool has_form(const char *text, const char *form, const char *digits)
{
    for (; *text && *form; text++, form++)
        if (*form == 'x' ? !strchr(digits, *text) : *text != *form)
            return false;
    return !*text && !*form;
}

static long days_in_month(long year, long month)
{
    static const long days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && leap);
}

bool is_date(const char *text)
{
    if (!has_form(text, "xxxx-xx-xx", "0123456789"))
        return false;
    long year = strtol(text, NULL, 10);
    long month = strtol(text + 5, NULL, 10);
    long day = strtol(text + 8, NULL, 10);
    return year >= 1 && month >= 1 && month <= 12 && day >= 1 && day <= days_in_month(year, month);
}

bool dates_in_order(const char *first, const char *last)
{
    return !first || !last || strcmp(first, last) <= 0;
}

bool is_time_of_day(const char *text)
{
    return has_form(text, "xx:xx", "0123456789") && strtol(text, NULL, 10) < 24 &&
           strtol(text + 3, NULL, 10) < 60;
}

bool is_id(const char *text)
{
    return has_form(text, "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx", "0123456789abcdef");
}
