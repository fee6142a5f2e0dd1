#include "core/formats/catalogue_sheet.h"
#include "core/base/json_reader.h"
#include "core/formats/quota_text.h"
#include "core/rulesets/registry.h"
#include "tests/core/shorthand.h"
#include "tests/core/starter_catalogues.h"
#include "tests/core/zipped.h"

#include <string.h>

static CatalogueReading reading_of(const char *ruleset, Bytes file)
{
    CatalogueReading reading;
    const Error *error =
        catalogue_from_spreadsheet(arena, ruleset_for_list(ruleset), file, &reading);
    ck_assert_msg(!error, "%s", error ? error->detail : "");
    return reading;
}

static const char *by_line(const Fault *fault)
{
    Buffer text = {.arena = arena};
    for (; fault; fault = fault->next)
        buffer_add_text(&text, text_format(arena, "%d %s\n", fault->line, fault->detail));
    return buffer_text(&text);
}

static const char *faults_in(const char *ruleset, const char *csv)
{
    CatalogueReading reading;
    const Error *error =
        catalogue_from_spreadsheet(arena, ruleset_for_list(ruleset), bytes_of(csv), &reading);
    return by_line(error ? error->faults : NULL);
}

static json_t *tree_of(const Catalogue *catalogue)
{
    const char *json = spec_encode(arena, &catalogue_spec, catalogue);
    json_t *tree;
    ck_assert_ptr_null(json_read(arena, json, strlen(json), &tree));
    return tree;
}

static void assert_round_trip(const Catalogue *catalogue)
{
    CatalogueReading back = reading_of(catalogue->ruleset, catalogue_to_csv(arena, catalogue));
    ck_assert_msg(json_equal(tree_of(&back.catalogue), tree_of(catalogue)), "%s", catalogue->name);
    ck_assert_str_eq(by_line(back.warnings), "");
    ck_assert(back.described);
}

static Catalogue *completed(const char *json)
{
    Catalogue *catalogue = decoded(&catalogue_spec, json);
    ck_assert_str_eq(faults_of(catalogue_complete(arena, catalogue)), "");
    return catalogue;
}

START_TEST(every_starter_comes_back_the_same)
{
    for (const Catalogue *const *starter = starter_catalogues(); *starter; starter++)
        assert_round_trip(*starter);
}

START_TEST(so_does_what_no_starter_has)
{
    assert_round_trip(
        completed("{'name': '=Ours, \\'really\\'', 'ruleset': 'plain', 'about': 'Two\\nlines', "
                  "'only_these': true,"
                  " 'entries': [{'name': 'Total', 'key': '-1', 'category': '@A;B', 'profile': "
                  "{'stats': '+3/4'},"
                  "   'limit': {'least': 1, 'most': 3, 'least_percent': 5, 'most_percent': 50},"
                  "   'options': [{'name': 'Free', 'each': true}, {'name': 'Less', 'points': -5}]},"
                  "  {'name': 'Name', 'limit': {'most': 0}}],"
                  " 'limits': [{'category': '@A;B', 'limit': {'least': 2}}]}"));
}

START_TEST(nothing_is_written_that_excel_takes_for_a_date)
{
    Bytes csv = catalogue_to_csv(
        arena,
        completed("{'name': 'A', 'ruleset': 'field-of-battle', 'entries': [{'name': 'B', "
                  "'points': 5, 'profile': {'dice': '10/4'}, 'limit': {'least': 1, 'most': 3}}]}"));
    ck_assert_str_eq(csv.bytes,
                     "\ufeffKind,Name,Category,Points,Type,Dice,Morale per stand,Leadership,Points "
                     "each,Smallest,Largest,Limit,Choice,Notes,Key\r\n"
                     "Catalogue,A,Field of Battle,,,,,,,,,,,,\r\n"
                     "Unit,B,,5,,d10/d4,,,,,,1 to 3,,,b\r\n");
}

START_TEST(names_and_points_are_enough)
{
    CatalogueReading reading =
        reading_of("tcs", bytes_of("Name,Points\n\"Big\ntanks\",\"1,000\"\nFoot,5 pts"));
    ck_assert_uint_eq(reading.catalogue.entries_count, 2);
    ck_assert_str_eq(reading.catalogue.entries[0].name, "Big tanks");
    ck_assert_int_eq(reading.catalogue.entries[0].points, 1000);
    ck_assert_ptr_null(reading.catalogue.entries[0].key);
    ck_assert(!reading.described);
}

START_TEST(a_sheet_typed_from_scratch_is_understood)
{
    CatalogueReading reading =
        reading_of("macduff", bytes_of("Our army\n\n"
                                       "COST;Painted;unit;TYPE;Guns\n"
                                       ";;Artillery\n"
                                       "80;yes;Gallopers;Horse Artillery;2;new\n"
                                       "COST;Painted;unit;TYPE;Guns\n"
                                       "80;;Total"));
    ck_assert_uint_eq(reading.catalogue.entries_count, 1);
    json_t *profile = reading.catalogue.entries[0].profile;
    ck_assert_str_eq(json_string_value(json_object_get(profile, "arm")), "horse_artillery");
    ck_assert_str_eq(by_line(reading.warnings),
                     "3 These are taken as the headings, so the rows above were left out.\n"
                     "3 The column “Painted” was left out.\n"
                     "4 This has no cost, or is a total, so it was left out.\n"
                     "5 “new” is under no heading, so it was left out.\n"
                     "6 This has no cost, or is a total, so it was left out.\n"
                     "7 This has no cost, or is a total, so it was left out.\n");
}

START_TEST(every_fault_comes_at_once_with_its_line_and_column)
{
    ck_assert_str_eq(faults_in("book-of-war", "Kind,Name,Pts,Will,Models,Smallest,Limit\n"
                                              "Option,Stray,5\n"
                                              ",Pikes,ten,99,20,30,3 to 1\n"
                                              "Option,More,5,,24\n"
                                              ",,-5,3\n"
                                              "Option,More,5\n"
                                              "Limit,Dragons,,,,,200%\n"
                                              "Wizard,Bob,5\n"),
                     "2 Kind: An option goes under its unit, and none is above it.\n"
                     "3 Pts: “ten” is not a number.\n"
                     "3 Will: This must be a whole number from 1 to 20.\n"
                     "3 Limit: The least cannot be more than the most.\n"
                     "4 Models: The player chooses this, so an option cannot change it.\n"
                     "5 Name: This is required.\n"
                     "5 Pts: This must be a whole number from 0 to 100000.\n"
                     "7 Limit: This must be a whole number from 0 to 100.\n"
                     "7 Category: Nothing in the catalogue is in this category.\n"
                     "8 Kind: “Wizard” must be Unit, Leader, Option, Limit or Catalogue.\n");
}

START_TEST(what_excel_has_made_a_date_is_called_that)
{
    ck_assert_str_eq(faults_in("field-of-battle", "Name,Points,Dice,Limit\nA,5,10-Apr,01/03/2026"),
                     "2 Dice: The spreadsheet has turned these dice into a date, “10-Apr”. Write "
                     "them like d10/d4.\n"
                     "2 Limit: The spreadsheet has turned this into a date, “01/03/2026”. Write a "
                     "range in words, like 1 to 3.\n");
}

START_TEST(a_sheet_that_cannot_be_this_catalogue_gets_one_fault)
{
    ck_assert_str_eq(faults_in("tcs", "\nWho,Score\nAnna,5"),
                     "2 Start with a row of headings that has at least Name and Points.\n");
    ck_assert_str_eq(faults_in("tcs", "Kind,Name,Category,Points\nCatalogue,A,Book of War\nx,y,z"),
                     "2 This spreadsheet is for another game, Book of War.\n");
    ck_assert_str_eq(
        faults_in("tcs", text_format(arena, "Name,Points\n%s", repeated("A,1\n", 600))),
        "502 There is room for only 500 units and leaders.\n");
}

START_TEST(a_copied_row_does_not_steal_the_key)
{
    CatalogueReading reading =
        reading_of("tcs", bytes_of("Name,Points,Key\nNew,1,a\nOld,1,a\nB,1,b"));
    ck_assert_ptr_null(reading.catalogue.entries[0].key);
    ck_assert_ptr_null(reading.catalogue.entries[1].key);
    ck_assert_str_eq(reading.catalogue.entries[2].key, "b");
    ck_assert_str_eq(by_line(reading.warnings),
                     "3 Line 2 has the same key, so both will go by their names.\n");
}

static const char *limit_read_from(const char *text)
{
    json_t *tree;
    if (quota_from_cell(arena, (Cell){text}, &tree))
        return "refused";
    Error *error = NULL;
    const Quota *quota =
        spec_decode(arena, spec_field(&entry_spec, "limit")->spec, tree, "", &error);
    return error ? "out of bounds" : quota_text(arena, *quota);
}

START_TEST(limits_are_read_as_people_write_them)
{
    const char *const spellings[][2] = {
        {"0-1", "0 to 1"},
        {"0 – 1", "0 to 1"},
        {"1 TO 3", "1 to 3"},
        {"2", "0 to 2"},
        {"exactly 1", "1 to 1"},
        {"1+", "at least 1"},
        {"Max. 25%", "at most 25%"},
        {"25 %", "at most 25%"},
        {"10-50%", "10% to 50%"},
        {"any", ""},
        {"min 1; up to 30%", "at least 1, at most 30%"},
        {"1,5", "refused"},
        {"12.5%", "refused"},
        {"one", "refused"},
        {"1 2 3", "refused"},
        {"#-#", "refused"},
        {"99999999999", "refused"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        ck_assert_str_eq(limit_read_from(spellings[i][0]), spellings[i][1]);
}

TESTS("catalogue_sheet", every_starter_comes_back_the_same, so_does_what_no_starter_has,
      nothing_is_written_that_excel_takes_for_a_date, names_and_points_are_enough,
      a_sheet_typed_from_scratch_is_understood, every_fault_comes_at_once_with_its_line_and_column,
      what_excel_has_made_a_date_is_called_that,
      a_sheet_that_cannot_be_this_catalogue_gets_one_fault, a_copied_row_does_not_steal_the_key,
      limits_are_read_as_people_write_them)
