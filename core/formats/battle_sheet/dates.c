#include "core/formats/battle_sheet/dates.h"

#include "core/base/forms.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    LONGEST_DATE = 63,
    CENTURY_TURNS_AT = 50, /* 49 is 2049, and 50 is 1950 */
    SERIAL_OF_1970 = 25569,
    SERIAL_OF_2100 = 73051,
    SECONDS_A_DAY = 86400,
};

static const char digits[] = "0123456789";
static const char not_a_date[] = "is not a date. Write it like 2026-03-14, or leave it empty.";
static const char incomplete[] = "needs a day, a month and a year, such as 2026-03-14.";

static const char *const months[] = {
    "|january|janvier|januar|janner|enero",
    "|february|fevrier|februar|febrero",
    "|march|mars|marz|maerz|mrz|marzo",
    "|april|avril|abril",
    "|may|mai|mayo",
    "|june|juin|juni|junio",
    "|july|juillet|juli|julio",
    "|august|aout|agosto",
    "|september|septembre|septiembre",
    "|october|octobre|oktober|octubre",
    "|november|novembre|noviembre",
    "|december|decembre|dezember|diciembre",
};

static const char padding[] =
    "st|nd|rd|th|er|of|the|at|t|de|del|le|den|um|mon|tue|tues|wed|weds|thu|thur|thurs|fri|sat|sun|"
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday|lundi|mardi|mercredi|jeudi|vendredi|"
    "samedi|dimanche|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|mo|di|mi|do|fr|"
    "sa|so|lunes|martes|miercoles|jueves|viernes|sabado|domingo";

typedef struct {
    int value;
    size_t width;
} Figure;

typedef struct {
    Figure figures[3];
    int figures_count;
    int month; /* if it is spelled out */
} Parts;

/* The one month whose name starts with the word, which comes after a bar, or 0. */
static int month_starting(const char *barred_word)
{
    int found = 0;
    for (int i = 0; i < (int)COUNT_OF(months) && strlen(barred_word) > 3; i++) {
        if (strstr(months[i], barred_word)) {
            if (found)
                return 0;
            found = i + 1;
        }
    }
    return found;
}

static bool take_word(const char **text, Parts *parts)
{
    char barred[LONGEST_DATE + 2] = "|";
    for (size_t length = 1; isalpha((unsigned char)**text); (*text)++)
        barred[length++] = (char)tolower((unsigned char)**text);
    if (phrase_among(barred + 1, padding))
        return true;
    if (parts->month)
        return false;
    parts->month = month_starting(barred);
    return parts->month;
}

static bool take_figure(const char **text, Parts *parts)
{
    size_t width = strspn(*text, digits);
    if (width > 4 || parts->figures_count == (int)COUNT_OF(parts->figures))
        return false;
    parts->figures[parts->figures_count++] = (Figure){(int)strtol(*text, NULL, 10), width};
    *text += width;
    return true;
}

static bool split(const char *text, Parts *parts)
{
    while (*(text += strspn(text, " \t,./-'()"))) {
        bool taken = isalpha((unsigned char)*text)
                         ? take_word(&text, parts)
                         : isdigit((unsigned char)*text) && take_figure(&text, parts);
        if (!taken)
            return false;
    }
    return true;
}

static void write_digits(char *out, int value, int width)
{
    for (; width--; value /= 10)
        out[width] = (char)('0' + value % 10);
}

static void write_date(char *out, int year, int month, int day)
{
    memcpy(out, "0000-00-00", DATE_SIZE);
    write_digits(out, year, 4);
    write_digits(out + 5, month, 2);
    write_digits(out + 8, day, 2);
    if (month > 12 || day > 31 || !is_date(out))
        *out = '\0';
}

static DateReadings certain(int year, int month, int day)
{
    DateReadings readings = {0};
    for (size_t order = 0; order < COUNT_OF(readings.under); order++)
        write_date(readings.under[order], year, month, day);
    return readings;
}

static DateReadings from_parts(const Parts *parts)
{
    const Figure *figures = parts->figures;
    int count = parts->figures_count;
    if (count != (parts->month ? 2 : 3))
        return (DateReadings){.fault = count && count < 3 ? incomplete : not_a_date};
    if (figures[0].width == 4)
        return certain(figures[0].value, parts->month ? parts->month : figures[1].value,
                       figures[count - 1].value);
    Figure written = figures[count - 1];
    if (written.width != 2 && written.width != 4)
        return (DateReadings){.fault = not_a_date};
    int year = written.value;
    if (written.width == 2)
        year += year < CENTURY_TURNS_AT ? 2000 : 1900;

    DateReadings readings = {0};
    if (parts->month || figures[0].value == figures[1].value) {
        readings = certain(year, parts->month ? parts->month : figures[1].value, figures[0].value);
    } else {
        write_date(readings.under[DATE_ORDER_DAY_FIRST], year, figures[1].value, figures[0].value);
        write_date(readings.under[DATE_ORDER_MONTH_FIRST], year, figures[0].value,
                   figures[1].value);
    }
    readings.short_year = written.width == 2;
    return readings;
}

/* 20260314, or a spreadsheet's count of days. One of four figures is far likelier a year. */
static DateReadings from_number(const char *text)
{
    size_t width = strspn(text, digits);
    long number = strtol(text, NULL, 10);
    if (width == 8 && !text[width])
        return certain((int)(number / 10000), (int)(number / 100 % 100), (int)(number % 100));
    if (width != 5 || *text == '0' || number >= SERIAL_OF_2100)
        return (DateReadings){.fault = width <= 4 ? incomplete : not_a_date};
    time_t seconds = (time_t)(number - SERIAL_OF_1970) * SECONDS_A_DAY;
    struct tm day;
    gmtime_r(&seconds, &day);
    return certain(day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

static bool is_number(const char *text)
{
    const char *end = text + strspn(text, digits);
    return end != text && (!*end || (strchr(".,", *end) && is_digits(end + 1)));
}

static size_t length_before_time(const char *text)
{
    size_t length = strcspn(text, ":");
    if (text[length])
        while (length && isdigit((unsigned char)text[length - 1]))
            length--;
    return length;
}

static DateReadings from_text(Spellings *spellings, const char *text)
{
    if (is_number(text))
        return from_number(text);
    if (!is_ascii(text)) {
        size_t length = length_before_time(text);
        text = spelling_words(spellings,
                              text[length] ? text_copy(spellings->arena, text, length) : text);
    }
    char date[LONGEST_DATE + 1] = {0};
    size_t length = length_before_time(text);
    Parts parts = {0};
    if (length > LONGEST_DATE || !split(memcpy(date, text, length), &parts))
        return (DateReadings){.fault = not_a_date};
    return from_parts(&parts);
}

DateReadings date_readings(Spellings *spellings, Cell cell)
{
    DateReadings readings = from_text(spellings, cell.text);
    if (!readings.fault && !*readings.under[DATE_ORDER_DAY_FIRST] &&
        !*readings.under[DATE_ORDER_MONTH_FIRST])
        readings.fault = "is not a day of the calendar.";
    return readings;
}
