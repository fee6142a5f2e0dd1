#include "tests/core/rosters.h"

#include <string.h>

enum { MIB = 1 << 20, SMALL = MIB / 2 };

typedef struct {
    Arena *arena;
    Bytes file;
    const Error *error;
} Attempt;

static void attempt(void *context)
{
    Attempt *made = context;
    made->error = roster_read(made->arena, made->file.bytes, made->file.length, &(RosterFile){0});
}

/* The file must be refused within `cap` bytes of memory, with this code and these words. */
static void assert_refused_within(size_t cap, Bytes file, const char *code, const char *words)
{
    Attempt made = {arena_new(cap), file};
    ck_assert_msg(arena_guard(made.arena, attempt, &made), "%s: out of memory", words);
    ck_assert_msg(made.error != NULL, "%s: taken", words);
    ck_assert_str_eq(made.error->code, code);
    ck_assert_msg(strstr(made.error->detail, words), "%s", made.error->detail);
    ck_assert_int_eq(made.error->kind, strstr(code, "large") ? ERROR_TOO_LARGE : ERROR_INVALID);
    arena_free(made.arena);
}

static void assert_refused(Bytes file, const char *code, const char *words)
{
    assert_refused_within(SMALL, file, code, words);
}

START_TEST(says_what_a_file_of_another_kind_is)
{
    const char *const rows[][2] = {
        {"", "empty"},
        {"%PDF-1.7\n", "a PDF"},
        {"++ Patrol [500 pts] ++", "plain text"},
        {"[Patrol] 500 pts", "plain text"},
        {"\n<!doctype HTML><html>", "a web page"},
        {"<html><head><meta charset=utf-8>", "a web page"},
        {"<svg/>", "XML of another kind"},
        {"{\"units\":[]}", "JSON of another kind"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_refused(bytes_of(rows[i][0]), "not_a_roster", rows[i][1]);
    assert_refused(ZIPPED({"list.pdf", bytes_of("%PDF-1.7")}), "not_a_roster", "a PDF");
    assert_refused(ZIPPED({"[Content_Types].xml", bytes_of("<Types/>")}), "not_a_roster",
                   "spreadsheet");
}

START_TEST(says_that_game_data_is_not_read_yet)
{
    Bytes catalogue = long_file("<catalogue>", "<entry/>", 1000);
    assert_refused(bytes_of("<gameSystem/>"), "game_data", "game system (.gst)");
    assert_refused(ZIPPED({"Fens.cat", catalogue}), "game_data", "catalogue (.cat)");
    assert_refused(ZIPPED({"Fens.cat", catalogue}, {"index.xml", bytes_of("<dataIndex/>")}),
                   "game_data", "repository");
    assert_refused(long_file("{\"catalogue\":{\"entries\":[", "{},", MIB), "game_data", "Upload");
}

START_TEST(refuses_what_is_cut_off)
{
    Bytes text = roster_of("");
    Bytes zip = ZIPPED({"a.ros", text});
    assert_refused((Bytes){zip.bytes, zip.length - 30}, "broken_zip", "cut off");
    assert_refused((Bytes){text.bytes, text.length - 3}, "malformed_xml", "cut off");
    assert_refused(bytes_of("{\"roster\":{\"name\":\"A\\"), "malformed_json", "line 1");
}

START_TEST(refuses_a_bomb_and_zips_without_end)
{
    Bytes bomb = long_file("<roster>", repeated(" ", 1024), LARGEST_ROSTER_UNPACKED / 1024);
    assert_refused(ZIPPED({"a.ros", bomb}), "unpacks_too_large", "20 MiB");
    assert_refused(bomb, "roster_too_large", "10 MiB");

    Bytes layers = roster_of("");
    for (int i = 0; i < 3; i++)
        layers = ZIPPED({"a.rosz", layers});
    assert_refused(layers, "not_a_roster", "zip archive");
}

START_TEST(refuses_entities)
{
    assert_refused(bytes_of("<!DOCTYPE roster [<!ENTITY a 'ha'><!ENTITY b '&a;&a;&a;'>]>"
                            "<roster name='&b;'/>"),
                   "xml_doctype", "entities");
}

START_TEST(refuses_nesting_past_the_limit)
{
    const char *const rows[][2] = {
        {"<roster>", "<forces><force>"},
        {"<roster><force>", "<selections><selection>"},
        {"<roster>", "<x>"},
        {"", "{\"roster\":"},
        {"", "["},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_refused(long_file(rows[i][0], rows[i][1], 50000), "nested_too_deeply", "deeply");
}

START_TEST(refuses_wide_json_before_building_it)
{
    const char *start = "{\"roster\":{\"forces\":[";
    assert_refused(long_file(start, "{},", MIB), "roster_too_large", "Split it");
    assert_refused(long_file(start, "0,", MIB), "roster_too_large", "Split it");
}

START_TEST(refuses_more_than_a_list_can_hold)
{
    assert_refused_within(16 * MIB, long_file("<roster><force>", "<selection/>", 500000),
                          "roster_too_large", "Split it");
    const char *unit = text_format(arena, "<selection name='%s'/>", repeated("x", 200));
    ck_assert_uint_lt(strlen(imported(roster_of(repeated(unit, 4000))).list), MIB);
    assert_refused_within(16 * MIB, roster_of(repeated(unit, 4200)), "roster_too_large",
                          "Split it");
}

TESTS("roster_refusals", says_what_a_file_of_another_kind_is, says_that_game_data_is_not_read_yet,
      refuses_what_is_cut_off, refuses_a_bomb_and_zips_without_end, refuses_entities,
      refuses_nesting_past_the_limit, refuses_wide_json_before_building_it,
      refuses_more_than_a_list_can_hold)
