#include "core/formats/battle_sheet/fingerprint.h"
#include "core/formats/battle_sheet/names.h"
#include "tests/core/battle_sheets.h"

static const char *fingerprint_of(const char *row)
{
    BattleSheet sheet = sheet_of(text_format(arena,
                                             "Date;Game;Title;P1;Army 1;VP 1;P2;VP 2\n"
                                             ";Go;A much longer title than the next;Cy;;1;Di;2\n%s",
                                             row));
    Fingerprinter *fingerprinter = fingerprinter_new(arena);
    battle_fingerprint(fingerprinter, &sheet.battles[0].report);
    return battle_fingerprint(fingerprinter, &sheet.battles[1].report);
}

START_TEST(a_fingerprint_keeps_its_form_however_the_file_was_saved)
{
    const char *stored = "2024-03-23\tgo\tthe ford\t\t\nloss\t0\tbob\t\t\nwin\t1.5\tzoë\t\t";
    ck_assert_str_eq(fingerprint_of("2024-03-23;Go;The Ford;Zoë;;1.5;Bob;0"), stored);
    ck_assert_str_eq(fingerprint_of("23/3/24;GO;the  ford;BOB;;-0;ZOË;1,50"), stored);
    ck_assert_str_ne(fingerprint_of("2024-03-23;Go;The Ford;Zoë;Orcs;1.5;Bob;0"), stored);
    ck_assert_str_eq(fingerprint_of(";Go;;\"Ann\nCy\";;1;Bob;0"),
                     fingerprint_of(";Go;;Bob;;0;\"Cy\nAnn\";1"));
}

static bool is_flagged(const char *known, const char *written)
{
    BattleSheet sheet = sheet_of(text_format(arena, "P1;P2;Result\n%s;Quentin;W", written));
    return similar_names(arena, &sheet, &known, 1).count == 1;
}

START_TEST(near_spellings_are_flagged_either_way_round)
{
    const char *const pairs[][2] = {
        {"Zoë", "Zoe"},
        {"O'Neil", "ONeil"},
        {"Bob Smith", "Smith, Bob"},
        {"Bob Smith", "Bob Smyth"},
        {"Bob Smith", "Bob Smiht"},
        {"Bob Smith", "Bob Smth"},
        {"Bob Smith", "Bob S."},
        {"Bob Smith", "B. Smith"},
        {"Bob Smith", "Bob"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        ck_assert_msg(is_flagged(pairs[i][0], pairs[i][1]) && is_flagged(pairs[i][1], pairs[i][0]),
                      "%s", pairs[i][1]);
}

START_TEST(other_people_and_the_same_name_are_not)
{
    const char *const pairs[][2] = {
        {"Napoleon I", "Napoleon III"},
        {"Tim", "Tom"},
        {"Bob S", "Bob T"},
        {"Guest 11", "Guest 12"},
        {"Bob Smith", "Bob Stone"},
        {"Bob Smith", "BOB  SMITH"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        ck_assert_msg(!is_flagged(pairs[i][0], pairs[i][1]), "%s", pairs[i][1]);
}

START_TEST(a_name_is_flagged_once_where_it_first_appears)
{
    BattleSheet sheet = sheet_of("P1,P2,Result\nKutuzov,Ney,W\nKutusov,Ney,W\nKutusov,Ney,L");
    SimilarNames similar = similar_names(arena, &sheet, NULL, 0);
    ck_assert_uint_eq(similar.count, 1);
    ck_assert_int_eq(similar.items[0].line, 3);
    ck_assert_str_eq(similar.items[0].like, "Kutuzov");
    ck_assert(!similar.items[0].like_is_known);
}

TESTS("battle sheet likeness", a_fingerprint_keeps_its_form_however_the_file_was_saved,
      near_spellings_are_flagged_either_way_round, other_people_and_the_same_name_are_not,
      a_name_is_flagged_once_where_it_first_appears)
