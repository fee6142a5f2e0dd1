#include "core/formats/csv_writer.h"
#include "core/formats/spreadsheet.h"
#include "tests/core/shorthand.h"
#include "tests/core/spreadsheet_text.h"

#include <string.h>

static const char *rows_of(const char *text)
{
    return spreadsheet_text(text, strlen(text));
}

START_TEST(the_separator_is_found)
{
    ck_assert_str_eq(rows_of("a,b\n1,2"), "1:a|b 2:1|2");
    ck_assert_str_eq(rows_of("a;b\n1;2"), "1:a|b 2:1|2");
    ck_assert_str_eq(rows_of("a\tb\tc\n\t\t2"), "1:a|b|c 2:||2");
    ck_assert_str_eq(rows_of("a;b"), "1:a|b");
    ck_assert_str_eq(rows_of("alone\nhere"), "1:alone 2:here");
    ck_assert_str_eq(rows_of("SEP=;\r\na,b;c"), "1:a,b|c");
}

START_TEST(titles_and_decimal_commas_do_not_mislead)
{
    ck_assert_str_eq(rows_of("Tin, lead, pewter\nMay, 2026\n\na;b\nX, Y;1,5\nZ, W;2,5"),
                     "1:Tin, lead, pewter 2:May, 2026 4:a|b 5:X, Y|1,5 6:Z, W|2,5");
    ck_assert_str_eq(rows_of("Ours; theirs\n\na,b\nX;Y;Z,1\nU;V;W,2"),
                     "1:Ours; theirs 3:a|b 4:X;Y;Z|1 5:U;V;W|2");
}

START_TEST(nor_do_the_lines_of_a_quoted_story)
{
    ck_assert_str_eq(rows_of("a,b\n1,\"We came; we saw\nThey ran; we won\nRain; mud\nTea; cake\""),
                     "1:a|b 2:1|We came; we saw\nThey ran; we won\nRain; mud\nTea; cake");
    ck_assert_str_eq(rows_of("a;b\n1;\"Pikes, 10\nBows, 8\nGuns, 2\nHorse, 6\""),
                     "1:a|b 2:1|Pikes, 10\nBows, 8\nGuns, 2\nHorse, 6");
}

START_TEST(line_endings_make_no_difference)
{
    const char *const endings[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *end = endings[i];
        ck_assert_str_eq(rows_of(text_format(arena, "a,\"b%sc\"%s%s , ,%sd", end, end, end, end)),
                         "1:a|b\nc 4:d");
    }
}

START_TEST(encodings_make_no_difference)
{
    static const char utf16[] = "\xff\xfe\xe9\0\t\0\xac\x20";
    ck_assert_str_eq(rows_of("\ufeffé,€"), "1:é|€");
    ck_assert_str_eq(rows_of("\xe9,\x80"), "1:é|€");
    ck_assert_str_eq(spreadsheet_text(utf16, sizeof utf16 - 1), "1:é|€");
}

START_TEST(cells_are_trimmed_and_an_inch_mark_is_text)
{
    ck_assert_str_eq(rows_of(" a\u00a0, \" b, \"\"c\"\" \" ,6\" gun,,\n"), "1:a|b, \"c\"|6\" gun");
}

START_TEST(an_open_quotation_is_blamed_on_its_line)
{
    static const char refusal[] = "bad_spreadsheet: Line 3: A cell starts with a quotation mark";
    ck_assert(text_starts_with(rows_of("a,b\n\n\"c,d\ne,f\n"), refusal));
    ck_assert(text_starts_with(rows_of("a,b\n\n\"c,d\n\"e\",f\n"), refusal));
}

START_TEST(other_files_are_told_apart)
{
    static const char xls[] = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0";
    ck_assert_ptr_nonnull(strstr(spreadsheet_text(xls, sizeof xls - 1), "Excel 97"));
    ck_assert_ptr_nonnull(strstr(rows_of("%PDF-1.7\n"), "PDF"));
    ck_assert_str_eq(rows_of(" ,\n\n"), "empty_spreadsheet: This spreadsheet is empty.");
    ck_assert_str_eq(rows_of(""), "empty_spreadsheet: This spreadsheet is empty.");
}

START_TEST(rows_and_columns_have_limits)
{
    const char *rows = repeated("a\n", SPREADSHEET_MOST_ROWS + 1);
    Spreadsheet read;
    ck_assert_ptr_null(spreadsheet_read(arena, rows, strlen(rows) - 2, &read));
    ck_assert_uint_eq(read.worksheets[0].rows_count, SPREADSHEET_MOST_ROWS);
    ck_assert_ptr_nonnull(strstr(rows_of(rows), "more than 250000 rows"));

    const char *commas = repeated(",", SPREADSHEET_MOST_COLUMNS);
    ck_assert_str_eq(rows_of(text_format(arena, "a%s", commas)), "1:a");
    ck_assert_ptr_nonnull(strstr(rows_of(text_format(arena, "%sa", commas)), "1000 columns"));
}

START_TEST(the_writer_suits_excel)
{
    CsvWriter csv = csv_start(arena);
    csv_text(&csv, "=1+1");
    csv_text(&csv, NULL);
    csv_text(&csv, "6\" gun;@x");
    csv_number(&csv, -2.5);
    csv_end_row(&csv);
    ck_assert_str_eq(buffer_text(&csv.out), "\ufeff'=1+1,,\"6\"\" gun;'@x\",-2.5\r\n");
}

START_TEST(no_formula_begins_wherever_a_spreadsheet_might_begin_a_cell)
{
    static const char *const cases[][2] = {
        {"  =1", "'  =1"},
        {"a;=1", "\"a;'=1\""},
        {"a;'=1", "\"a;''=1\""},
        {"a; \"=1", "\"a;' \"\"=1\""},
        {"a\t@b\r\n+SUM(1)", "\"a\t'@b\r\n'+SUM(1)\""},
        {"a\n-b|c", "\"a\n'-b|c\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CsvWriter csv = {.out = {.arena = arena}};
        csv_text(&csv, cases[i][0]);
        ck_assert_str_eq(buffer_text(&csv.out), cases[i][1]);
    }
}

static const char *awkward_text(void)
{
    static const char *const pieces[] = {"'", "\"", ",", ";", "\t", "\n",
                                         "=", "+",  "-", "@", " ",  "é"};
    Buffer text = {.arena = arena};
    for (int i = seeded_between(0, 8); i > 0; i--)
        buffer_add_text(&text, pieces[seeded_between(0, (int)COUNT_OF(pieces) - 1)]);
    return text_trim(arena, buffer_text(&text));
}

START_TEST(whatever_is_written_is_read_back)
{
    enum { TRIALS = 500, COLUMNS = 3 };
    for (int trial = 0; trial < TRIALS; trial++) {
        const char *texts[2][COLUMNS] = {{"a", "b", "c"}, {awkward_text(), awkward_text(), "z"}};
        CsvWriter csv = csv_start(arena);
        for (size_t row = 0; row < COUNT_OF(texts); row++) {
            for (size_t column = 0; column < COLUMNS; column++)
                csv_text(&csv, texts[row][column]);
            csv_end_row(&csv);
        }
        ck_assert_str_eq(rows_of(buffer_text(&csv.out)),
                         text_format(arena, "1:a|b|c 2:%s|%s|z", texts[1][0], texts[1][1]));
    }
}

TESTS("csv", the_separator_is_found, titles_and_decimal_commas_do_not_mislead,
      nor_do_the_lines_of_a_quoted_story, line_endings_make_no_difference,
      encodings_make_no_difference, cells_are_trimmed_and_an_inch_mark_is_text,
      an_open_quotation_is_blamed_on_its_line, other_files_are_told_apart,
      rows_and_columns_have_limits, the_writer_suits_excel,
      no_formula_begins_wherever_a_spreadsheet_might_begin_a_cell, whatever_is_written_is_read_back)
