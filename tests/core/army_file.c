#include "core/formats/army_file.h"
#include "tests/core/armies.h"

#include <string.h>

static const char units[] =
    "{'id':'u','name':'Caf\\u00e9 \\\\ guard','points':0.1,'notes':'a\\r\\nb'}";

static const char *exported(JudgedArmy judged, int copies)
{
    JsonWriter json = army_file_start(arena);
    while (copies--)
        army_file_add(&json, &judged);
    return army_file_finish(&json);
}

static ArmyFile read_bytes(const char *bytes, size_t length)
{
    ArmyFile file;
    const Error *error = army_file_read(arena, bytes, length, &file);
    ck_assert_msg(!error, "%s", error->detail);
    return file;
}

static ArmyFile read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

static const Error *refusal(const char *text)
{
    const Error *error = army_file_read(arena, quoted(text), strlen(text), &(ArmyFile){0});
    ck_assert_ptr_nonnull(error);
    return error;
}

static void assert_same(const Army *read, const Army *original)
{
    ck_assert_str_eq(spec_encode(arena, &army_spec, read),
                     spec_encode(arena, &army_spec, original));
}

START_TEST(what_is_written_is_read_back_the_same)
{
    JudgedArmy judged = plain_army(units);
    judged.army.catalogue = "00000000-0000-7000-8000-000000000000";
    judged.army.catalogue_given = true;
    judged.army.catalogue_version = 3;
    judged.army.catalogue_given = true;
    ArmyFile file = read_text(exported(judged, 2));
    ck_assert_uint_eq(file.count, 2);
    assert_same(&file.armies[1], &judged.army);
}

START_TEST(a_bom_and_crlf_make_no_difference)
{
    JudgedArmy judged = plain_army(units);
    const char *text = text_format(arena, "\xEF\xBB\xBF\r\n{\r\n%s\r\n", exported(judged, 1) + 1);
    assert_same(read_text(text).armies, &judged.army);
}

START_TEST(nor_does_utf16_of_either_order)
{
    JudgedArmy judged = plain_army("{'name':'Pikes'}");
    const char *ascii = exported(judged, 1);
    size_t length = 2 + 2 * strlen(ascii);
    for (size_t low = 0; low < 2; low++) {
        char *wide = arena_alloc(arena, length + 1);
        wide[low] = '\xFF';
        wide[1 - low] = '\xFE';
        for (size_t i = 0; ascii[i]; i++)
            wide[2 + 2 * i + low] = ascii[i];
        assert_same(read_bytes(wide, length).armies, &judged.army);
    }
}

START_TEST(an_army_as_the_api_gives_it_is_a_file_too)
{
    ArmyFile file =
        read_text(quoted("{'id':'x','legal':true,'name':'A','ruleset':'tcs','list':{}}"));
    assert_same(file.armies, decoded(&army_spec, "{'name':'A','ruleset':'tcs','list':{}}"));
}

START_TEST(a_roster_that_uses_one_of_our_words_is_still_a_roster)
{
    ArmyFile file =
        read_text(quoted("{'roster':{'name':'ruleset','forces':[{'selections':[{'name':'A'}]}]}}"));
    ck_assert_str_eq(file.armies[0].ruleset, "roster");
}

START_TEST(a_later_format_is_refused)
{
    ck_assert_str_eq(refusal("{'format':'adjutant-armies','version':2,'armies':[{}]}")->detail,
                     "This file is from a newer release of Adjutant than this one.");
}

START_TEST(a_file_holds_from_one_army_to_the_most)
{
    JudgedArmy judged = plain_army("");
    ck_assert_uint_eq(read_text(exported(judged, MOST_ARMIES_IN_A_FILE)).count,
                      MOST_ARMIES_IN_A_FILE);
    ck_assert_str_eq(refusal(exported(judged, MOST_ARMIES_IN_A_FILE + 1))->code, "unreadable_file");
    ck_assert_str_eq(refusal(exported(judged, 0))->code, "unreadable_file");
}

START_TEST(a_cut_off_file_is_refused)
{
    ck_assert_str_eq(refusal("{'format':'adjutant-armies','armies':[{")->code, "unreadable_file");
}

START_TEST(a_fault_names_its_army)
{
    ck_assert_str_eq(
        faults_of(refusal("{'format':'adjutant-armies','armies':[{'ruleset':'tcs','list':{}}]}")),
        "/armies/0/name This is required.");
}

START_TEST(a_file_of_countless_objects_is_refused_unread)
{
    const char *text = text_format(arena, "{'ruleset':[%s{}]}", repeated("{},", 300000));
    ck_assert_str_eq(refusal(text)->code, "too_large");
}

TESTS("army file", what_is_written_is_read_back_the_same, a_bom_and_crlf_make_no_difference,
      nor_does_utf16_of_either_order, an_army_as_the_api_gives_it_is_a_file_too,
      a_roster_that_uses_one_of_our_words_is_still_a_roster, a_later_format_is_refused,
      a_file_holds_from_one_army_to_the_most, a_cut_off_file_is_refused, a_fault_names_its_army,
      a_file_of_countless_objects_is_refused_unread)
