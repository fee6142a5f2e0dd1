#include "tests/core/shorthand.h"
#include "tests/core/spreadsheet_text.h"
#include "tests/core/zipped.h"

#include <string.h>

static const char links[] =
    "<Relationships>"
    "<Relationship Id='r1' Type='x/worksheet' Target='worksheets/one.xml'/>"
    "<Relationship Id='r2' Type='x/worksheet' Target='/xl/worksheets/two.xml'/>"
    "<Relationship Id='r3' Type='x/chartsheet' Target='chartsheets/three.xml'/>"
    "<Relationship Id='r4' Type='x/sharedStrings' Target='sharedStrings.xml'/>"
    "<Relationship Id='r5' Type='x/styles' Target='styles.xml'/>"
    "</Relationships>";

static const char strings[] = "<sst><si><t> Pikes </t></si><si><t/></si>"
                              "<si><r><t>Old </t></r><r><rPr><b/></rPr><t>Guard</t></r>"
                              "<rPh><t>aid</t></rPh></si>"
                              "<si><t>a_x000D_\nb_x005F_x000D_</t></si></sst>";

/* Style 1 is a built-in date, 2 a custom one, 3 a number with words, and 4 a percentage. */
static const char styles[] =
    "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-809]dd\\ mmm'/>"
    "<numFmt numFmtId='165' formatCode='[Red]0\" pts\"\\s'/></numFmts>"
    "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
    "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='9'/>"
    "</cellXfs></styleSheet>";

static const char one_tab[] = "<sheet name='A' r:id='r1'/>";

static Bytes workbook(const char *inside, const char *rows)
{
    const char *book = text_format(arena, "<workbook xmlns:r='r'>%s</workbook>", inside);
    const char *sheet =
        text_format(arena, "<worksheet><sheetData>%s</sheetData></worksheet>", rows);
    return ZIPPED({"xl/workbook.xml", bytes_of(book)},
                  {"xl/_rels/workbook.xml.rels", bytes_of(links)},
                  {"xl/sharedStrings.xml", bytes_of(strings)}, {"xl/styles.xml", bytes_of(styles)},
                  {"xl/worksheets/one.xml", bytes_of(sheet)},
                  {"xl/worksheets/two.xml", bytes_of("<w><row><c><v>2</v></c></row></w>")});
}

static const char *text_of(Bytes file)
{
    return spreadsheet_text(file.bytes, file.length);
}

static const char *cells_of(const char *cells)
{
    return text_of(workbook(one_tab, text_format(arena, "<row>%s</row>", cells)));
}

START_TEST(strings_are_shared_or_inline_and_may_be_in_runs)
{
    ck_assert_str_eq(cells_of("<c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='s'><v>2</v></c>"
                              "<c t='inlineStr'><is><r><t>'=a</t></r><r><t>b</t></r></is></c>"
                              "<c t='s'><v>3</v></c>"),
                     "[A] 1:Pikes||Old Guard|=ab|a\nb_x000D_");
}

START_TEST(numbers_are_as_excel_shows_them)
{
    ck_assert_str_eq(cells_of("<c><v>0.30000000000000004</v></c><c s='3'><v>1E3</v></c>"
                              "<c s='4'><v>0.07</v></c><c t='b'><v>1</v></c><c t='b'><v>0</v></c>"),
                     "[A] 1:#0.3|#1000|7%|TRUE|FALSE");
}

START_TEST(a_formula_gives_its_last_value)
{
    ck_assert_str_eq(cells_of("<c><f>1+1</f><v>2</v></c><c t='str'><f>A1</f><v>two</v></c>"
                              "<c t='e'><f>1/0</f><v>#DIV/0!</v></c><c><f>1+1</f></c>"),
                     "[A] 1:#2|two|#DIV/0!|#NOT CALCULATED");
}

START_TEST(dates_are_told_by_their_format)
{
    ck_assert_str_eq(cells_of("<c s='1'><v>46095</v></c><c s='2'><v>46095.8125</v></c>"
                              "<c s='1'><v>0.5</v></c><c t='d'><v>1815-06-18T00:00:00Z</v></c>"
                              "<c s='1'><v>1e300</v></c>"),
                     "[A] 1:@2026-03-14|@2026-03-14T19:30:00|@12:00:00|@1815-06-18|#1e+300");
    ck_assert_str_eq(cells_of("<c s='1'><v>59</v></c><c s='1'><v>61</v></c>"),
                     "[A] 1:@1900-02-28|@1900-03-01");
    const char *from_1904 = text_format(arena, "<workbookPr date1904='1'/>%s", one_tab);
    ck_assert_str_eq(text_of(workbook(from_1904, "<row><c s='1'><v>44633</v></c></row>")),
                     "[A] 1:@2026-03-14");
}

START_TEST(cells_and_rows_keep_their_places)
{
    ck_assert_str_eq(text_of(workbook(one_tab, "<row r='3'><c r='C3'><v>1</v></c><c><v>2</v></c>"
                                               "<c r='XFD3' s='1'/></row><row r='5'/>"
                                               "<row><c><v>3</v></c></row>")),
                     "[A] 3:||#1|#2 6:#3");
    ck_assert_ptr_nonnull(strstr(cells_of("<c r='XFD1'><v>1</v></c>"), "more than 1000 columns"));
}

START_TEST(only_visible_worksheets_with_rows_are_given)
{
    static const char row[] = "<row><c><v>1</v></c></row>";
    static const char three[] =
        "<sheet name='B' r:id='r2'/><sheet name='Chart' r:id='r3'/><sheet name='A' r:id='r1'/>";
    static const char hidden[] =
        "<sheet name='B' state='hidden' r:id='r2'/><sheet name='A' r:id='r1'/>";
    ck_assert_str_eq(text_of(workbook(three, row)), "[B] 1:#2 [A] 1:#1");
    ck_assert_str_eq(text_of(workbook(three, "")), "[B] 1:#2");
    ck_assert_str_eq(text_of(workbook(hidden, row)), "[A] 1:#1");
}

START_TEST(a_damaged_workbook_is_refused)
{
    const char *const rows[] = {"<row><c t='s'><v>4</v></c></row>", "<row r='99999999999'/>",
                                "<row>"};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ck_assert(text_starts_with(text_of(workbook(one_tab, rows[i])), "bad_spreadsheet"));
    ck_assert(text_starts_with(text_of(ZIPPED({"xl/workbook.xml", bytes_of("<a/>")})),
                               "bad_spreadsheet"));
}

START_TEST(a_shared_string_counts_each_time_that_it_is_used)
{
    const char *long_string = text_format(arena, "<si><t>%s</t></si>", repeated("a", 1000000));
    const char *row = text_format(arena, "<row>%s</row>", repeated("<c t='s'><v>0</v></c>", 51));
    Bytes file =
        ZIPPED({"xl/workbook.xml", bytes_of("<sheet name='A' id='r1'/>")},
               {"xl/_rels/workbook.xml.rels", bytes_of(links)},
               {"xl/sharedStrings.xml", bytes_of(long_string)}, {"xl/styles.xml", bytes_of(styles)},
               {"xl/worksheets/one.xml", bytes_of(row)});
    ck_assert(text_starts_with(text_of(file), "spreadsheet_too_large"));
}

START_TEST(another_kind_of_archive_is_told_what_to_do)
{
    ck_assert_str_eq(text_of(ZIPPED({"content.xml", bytes_of("<a/>")})),
                     "not_a_spreadsheet: This file is in OpenDocument format, such as .ods. Save "
                     "the spreadsheet as .xlsx or .csv, and send that.");
}

START_TEST(a_workbook_with_more_tabs_than_a_zip_has_files_is_refused)
{
    const char *tabs = text_format(arena, "%s%s", one_tab, repeated("<sheet/>", 999));
    ck_assert(!text_starts_with(text_of(workbook(tabs, "<row><c><v>1</v></c></row>")), "bad_"));
    tabs = text_format(arena, "%s<sheet/>", tabs);
    ck_assert(text_starts_with(text_of(workbook(tabs, "<row><c><v>1</v></c></row>")), "bad_"));
}

TESTS("xlsx", strings_are_shared_or_inline_and_may_be_in_runs, numbers_are_as_excel_shows_them,
      a_formula_gives_its_last_value, dates_are_told_by_their_format,
      cells_and_rows_keep_their_places, only_visible_worksheets_with_rows_are_given,
      a_damaged_workbook_is_refused, a_shared_string_counts_each_time_that_it_is_used,
      another_kind_of_archive_is_told_what_to_do,
      a_workbook_with_more_tabs_than_a_zip_has_files_is_refused)
