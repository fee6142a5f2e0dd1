#include "core/base/forms.h"
#include "tests/core/shorthand.h"

static int days_in(int year)
{
    int days = 0;
    for (int month = 0; month <= 13; month++)
        for (int day = 0; day <= 32; day++)
            days += is_date(text_format(arena, "%04d-%02d-%02d", year, month, day));
    return days;
}

START_TEST(a_year_has_its_gregorian_days)
{
    ck_assert_int_eq(days_in(2026), 365);
    ck_assert_int_eq(days_in(2024), 366);
    ck_assert_int_eq(days_in(1900), 365);
    ck_assert_int_eq(days_in(2000), 366);
    ck_assert(is_date("2026-08-31"));
    ck_assert(!is_date("2026-09-31"));
}

START_TEST(dates_run_from_year_1_to_9999)
{
    ck_assert(is_date("0001-01-01"));
    ck_assert(is_date("9999-12-31"));
    ck_assert(!is_date("0000-12-31"));
    ck_assert(!is_date("10000-01-01"));
}

START_TEST(a_date_has_one_spelling)
{
    const char *const others[] = {"",           "2026-3-14", "2026/03/14",      "2026-03-14 ",
                                  "+026-03-14", "today",     "2026-03-14T00:00"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_msg(!is_date(others[i]), "%s", others[i]);
}

START_TEST(an_id_is_a_whole_uuid_in_lower_case)
{
    ck_assert(is_id("01234567-89ab-cdef-0123-456789abcdef"));
    ck_assert(!is_id("01234567-89AB-cdef-0123-456789abcdef"));
    ck_assert(!is_id("01234567-89ab-cdef-0123-456789abcde"));
    ck_assert(!is_id("01234567-89ab-cdef-0123-456789abcdef0"));
    ck_assert(!is_id("0123456789abcdef0123456789abcdef"));
    ck_assert(!is_id(""));
}

TESTS("forms", a_year_has_its_gregorian_days, dates_run_from_year_1_to_9999,
      a_date_has_one_spelling, an_id_is_a_whole_uuid_in_lower_case)
