/* One cell, through each reader of dates and of other values. */
#include "core/formats/battle_sheet/dates.h"
#include "core/army/catalogue.h"
#include "core/base/forms.h"
#include "core/base/json_reader.h"
#include "core/formats/battle_sheet/outcomes.h"
#include "core/formats/cell_values.h"
#include "core/formats/quota_text.h"
#include "core/formats/row_collector.h"
#include "core/formats/xlsx_numbers.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/target.h"

#include <math.h>
#include <string.h>
#include <time.h>

/* By the C library's calendar, which moves a day that does not exist. */
static void assert_real_day(const char *date)
{
    struct tm written = {0};
    const char *end = strptime(date, "%Y-%m-%d", &written);
    ck_assert_msg(end && !*end && strlen(date) == DATE_SIZE - 1, "%s", date);
    struct tm real = written;
    timegm(&real);
    ck_assert_msg(real.tm_mday == written.tm_mday && written.tm_year > -1900, "%s", date);
}

static void try_date(Cell cell)
{
    Spellings *spellings = spellings_new(arena);
    DateReadings readings = date_readings(spellings, cell);
    if (is_date(cell.text))
        ck_assert_str_eq(readings.under[DATE_ORDER_NONE], cell.text);
    int meanings = 0;
    for (size_t order = 0; order < COUNT_OF(readings.under); order++) {
        const char *date = readings.under[order];
        if (!*date)
            continue;
        meanings++;
        assert_real_day(date);
        ck_assert(is_date(date));
    }
    ck_assert(!readings.fault == (meanings > 0));
    ck_assert(!*readings.under[DATE_ORDER_NONE] || meanings == COUNT_OF(readings.under));
}

static void try_numbers(Cell cell)
{
    double number;
    int whole;
    bool yes;
    const char *faults[] = {cell_number(arena, cell, &number),
                            cell_whole_number(arena, cell, &whole),
                            cell_yes_or_no(arena, cell, &yes)};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        if (faults[i])
            assert_readable(faults[i]);
    ck_assert(faults[0] || isfinite(number));
    ck_assert(faults[0] || faults[1] || number == whole);
}

static Quota quota_of(json_t *tree)
{
    json_t *most = json_object_get(tree, "most"), *share = json_object_get(tree, "most_percent");
    return (Quota){(int)json_number_value(json_object_get(tree, "least")),
                   (int)json_number_value(most),
                   most != NULL,
                   (int)json_number_value(json_object_get(tree, "least_percent")),
                   (int)json_number_value(share),
                   share != NULL};
}

static void try_quota(Cell cell)
{
    json_t *tree;
    const char *fault = quota_from_cell(arena, cell, &tree);
    if (fault) {
        assert_readable(fault);
        return;
    }
    const char *written = quota_text(arena, quota_of(tree));
    ck_assert_ptr_null(quota_from_cell(arena, (Cell){written}, &tree));
    ck_assert_str_eq(quota_text(arena, quota_of(tree)), written);
}

static void try_outcome(const char *text)
{
    Spellings *spellings = spellings_new(arena);
    ck_assert(!says_nothing(spellings, text) || !result_written(spellings, text));
    ScorePair pair, turned;
    if (!score_pair(text, &pair))
        return;
    for (int half = 0; half < 2; half++) {
        assert_readable(pair.halves[half]);
        memcpy(turned.halves[1 - half], pair.halves[half], sizeof pair.halves[half]);
    }
    ck_assert_int_eq(pair_result(&turned), result_opposite(pair_result(&pair)));
}

static void try_cell(Cell cell)
{
    try_date(cell);
    try_numbers(cell);
    try_quota(cell);
    try_outcome(cell.text);
}

/* A second line makes it a number of XLSX, and is its format. */
static void try(Bytes input)
{
    const char *text = as_text(take_until(&input, '\n'));
    text = collector_text(arena, text, strlen(text));
    if (!input.length) {
        try_cell((Cell){text});
        return;
    }
    NumberStyle style = xlsx_custom_style(as_text(input));
    try_cell(xlsx_number_cell(arena, text, style, false));
    try_cell(xlsx_number_cell(arena, text, style, true));
}

static void sow(void)
{
    SEEDS("2024-02-29", "Sat 14th March '26, 19:30", "3/4/2026", "14 février 2026", "20260314",
          "46095", "46095.75\n[$-809]dd\\ \"of\" mmm", "0.07\n0%", "1E3\n0", "1.234,5",
          "−1 000 pts", "1.2E+03", "yes", "0-2, max 25%", "01-Mar", "12 : 4", "½–½",
          "Major Victory");
}

const Target dates_target = {"dates", USUAL_MEMORY, try, sow};
