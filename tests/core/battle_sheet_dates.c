#include "core/base/buffer.h"
#include "tests/core/battle_sheets.h"

#include <string.h>

static const char *sheet_dated(const char *const *dates, size_t count)
{
    Buffer csv = {.arena = arena};
    buffer_add_text(&csv, "Date,P1,P2,Winner\n");
    for (size_t i = 0; i < count; i++)
        buffer_add_text(&csv, text_format(arena, "\"%s\",Ann,Bob,Ann\n", dates[i]));
    return buffer_text(&csv);
}

START_TEST(a_date_is_read_in_its_usual_spellings)
{
    const char *const spellings[] = {
        "2024-03-23",         "2024-03-23T19:30:00Z",
        "2024-03-23 7:30 pm", "2024/3/23",
        "23/03/2024",         "3/23/24",
        "23.3.2024",          "23-Mar-24",
        "23rd March 2024",    "Mar 23, 2024",
        "Sat 23 Mar 24",      "Saturday, the 23rd of March, 2024",
        "23 mars 2024",       "23. März 2024",
        "23MAR2024",          "sábado, 23 de marzo de 2024",
        "20240323",           "45374",
        "45374.8125",         "23/03/2024 19:30",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        ASSERT_READS(sheet_dated(&spellings[i], 1), "2024-03-23 Ann win v Bob loss");
    ASSERT_READS(sheet_dated((const char *[]){"", "unknown"}, 2),
                 "Ann win v Bob loss; Ann win v Bob loss");
}

START_TEST(part_of_a_date_is_a_fault)
{
    const char *const spellings[] = {"1815",       "March 2024",  "23 March",   "23/3",
                                     "31/4/2024",  "29 Feb 1900", "13/13/2024", "19:30",
                                     "3 jui 2024", "23/3/202",    "soon",       "1-2 May 1863"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_has(battles_of(sheet_dated(&spellings[i], 1)), "!2 “");
}

START_TEST(an_order_is_never_guessed)
{
    const char *csv = sheet_dated((const char *[]){"5/5/2024", "3/4/2024"}, 2);
    assert_has(battles_of(csv), "!3 “3/4/2024” could be 2024-04-03 or 2024-03-04");
    BattleSheetOptions options = {.date_order = DATE_ORDER_MONTH_FIRST};
    assert_has(battles_with(options, csv), "2024-03-04");
    csv = sheet_dated((const char *[]){"13/4/2024", "14/4/2024", "4/15/2024"}, 3);
    assert_has(battles_of(csv), "!4 “4/15/2024” cannot be day first, as line 2 is");
    assert_has(battles_with(options, csv), "!2 “13/4/2024” cannot be month first");
    assert_has(battles_of("Date (dd/mm/yyyy),P1,P2,Winner\n3/4/2024,Ann,Bob,Ann"), "2024-04-03");
    assert_has(warnings_of(sheet_dated((const char *[]){"18/6/15"}, 1)), "is 2015-06-18");
}

START_TEST(any_column_is_read_rightly_or_asked_about)
{
    for (int run = 0; run < 300; run++) {
        enum { ROWS = 3 };
        bool day_first = seeded_between(0, 1);
        char mark = "/.-"[seeded_between(0, 2)];
        const char *written[ROWS];
        const char *meant[ROWS];
        bool shown = false;
        bool matters = false;
        for (size_t i = 0; i < ROWS; i++) {
            int year = seeded_between(1000, 2100);
            int month = seeded_between(1, 12);
            int day = seeded_between(1, 16);
            written[i] = text_format(arena, "%d%c%02d%c%d", day_first ? day : month, mark,
                                     day_first ? month : day, mark, year);
            meant[i] = text_format(arena, "%d-%02d-%02d Ann win v Bob loss", year, month, day);
            shown |= day > 12;
            matters |= day != month;
        }
        const char *csv = sheet_dated(written, ROWS);
        const char *expected = text_format(arena, "%s; %s; %s", meant[0], meant[1], meant[2]);
        assert_has(battles_of(csv), shown || !matters ? expected : "Say whether the day");
        DateOrder order = day_first ? DATE_ORDER_DAY_FIRST : DATE_ORDER_MONTH_FIRST;
        ck_assert_str_eq(battles_with((BattleSheetOptions){.date_order = order}, csv), expected);
    }
}

START_TEST(a_spreadsheets_own_dates_among_text_ones_may_be_swapped)
{
    Spreadsheet spreadsheet =
        spreadsheet_of(sheet_dated((const char *[]){"2024-03-04", "23/4/2024"}, 2));
    Row *row = &spreadsheet.worksheets[0].rows[1];
    Cell cells[4];
    row->cells = memcpy(cells, row->cells, sizeof cells);
    cells[0].kind = CELL_DATE;
    BattleSheet sheet;
    ck_assert_ptr_null(
        battle_sheet_read(arena, &spreadsheet, &(BattleSheetOptions){.game = "Go"}, &sheet));
    assert_has(sheet.warnings->detail, "did not swap the day and the month");
}

TESTS("battle sheet dates", a_date_is_read_in_its_usual_spellings, part_of_a_date_is_a_fault,
      an_order_is_never_guessed, any_column_is_read_rightly_or_asked_about,
      a_spreadsheets_own_dates_among_text_ones_may_be_swapped)
