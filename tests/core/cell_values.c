#include "core/formats/cell_values.h"
#include "tests/core/shorthand.h"

static const char *as_number(const char *text, CellKind kind)
{
    double number;
    const char *refusal = cell_number(arena, (Cell){text, kind}, &number);
    return refusal ? refusal : text_format(arena, "%.15g", number);
}

static const char *as_whole(const char *text, CellKind kind)
{
    int number;
    const char *refusal = cell_whole_number(arena, (Cell){text, kind}, &number);
    return refusal ? refusal : text_format(arena, "%d", number);
}

START_TEST(a_number_is_read_in_any_countrys_spelling)
{
    const char *const spellings[][2] = {
        {"12.5", "12.5"},
        {"12,5", "12.5"},
        {",5", "0.5"},
        {"0,125", "0.125"},
        {"1234,567", "1234.567"},
        {"1,234.5", "1234.5"},
        {"1.234,5", "1234.5"},
        {"1 234,5", "1234.5"},
        {"1\u202f000", "1000"},
        {"1'000", "1000"},
        {"1,234,567", "1234567"},
        {"007", "7"},
        {"1.2E+03", "1200"},
        {"+5", "5"},
        {"- 5", "-5"},
        {"−5", "-5"},
        {"10 pts", "10"},
        {"10Points", "10"},
        {"１２", "12"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        ck_assert_str_eq(as_number(spellings[i][0], CELL_TEXT), spellings[i][1]);
}

START_TEST(what_is_not_a_number_is_not_guessed_at)
{
    const char *const others[] = {"",     "-",   ".",     "pts",      "ten",       "1-3",
                                  "10/4", "1 2", "1,2,3", "1,234,56", "12 models", "25%",
                                  "0x10", "nan", "1e999", "e",        "--5",       "1,234 567"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_str_eq(as_number(others[i], CELL_TEXT),
                         text_format(arena, "“%s” is not a number.", others[i]));
}

START_TEST(three_digits_after_a_mark_are_ambiguous_unless_something_decides)
{
    ck_assert(text_starts_with(as_number("1,234", CELL_TEXT), "“1,234” could be 1234 or 1.234."));
    ck_assert_str_eq(as_number("1.234", CELL_NUMBER), "1.234");
    ck_assert_str_eq(as_whole("1,000", CELL_TEXT), "1000");
    ck_assert_str_eq(as_whole("1.000", CELL_TEXT), "1000");
    ck_assert_str_eq(as_whole("1.234", CELL_NUMBER), "“1.234” is not a whole number.");
}

START_TEST(a_whole_number_has_no_fraction_and_fits)
{
    ck_assert_str_eq(as_whole("12,00", CELL_TEXT), "12");
    ck_assert_str_eq(as_whole("12,5", CELL_TEXT), "“12,5” is not a whole number.");
    ck_assert_str_eq(as_whole("4294967297", CELL_TEXT), "“4294967297” is too large.");
    ck_assert_str_eq(as_whole("2026-03-01", CELL_DATE),
                     "The spreadsheet has made this a date, 2026-03-01. It must be a number.");
}

START_TEST(yes_and_no_have_their_usual_spellings)
{
    bool yes;
    ck_assert(!cell_yes_or_no(arena, (Cell){"TRUE"}, &yes) && yes);
    ck_assert(!cell_yes_or_no(arena, (Cell){"x"}, &yes) && yes);
    ck_assert(!cell_yes_or_no(arena, (Cell){"No"}, &yes) && !yes);
    ck_assert(!cell_yes_or_no(arena, (Cell){""}, &yes) && !yes);
    ck_assert_str_eq(cell_yes_or_no(arena, (Cell){"maybe"}, &yes), "“maybe” must be yes or no.");
}

START_TEST(a_long_cell_is_quoted_in_part_and_cut_between_characters)
{
    const char *text = text_format(arena, "a%s", repeated("é", 100));
    ck_assert_str_eq(cell_quoted(arena, (Cell){text}),
                     text_format(arena, "“a%s…”", repeated("é", 29)));
}

TESTS("cell_values", a_number_is_read_in_any_countrys_spelling,
      what_is_not_a_number_is_not_guessed_at,
      three_digits_after_a_mark_are_ambiguous_unless_something_decides,
      a_whole_number_has_no_fraction_and_fits, yes_and_no_have_their_usual_spellings,
      a_long_cell_is_quoted_in_part_and_cut_between_characters)
