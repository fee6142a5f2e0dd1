#include "core/base/text.h"
#include "core/formats/sniff.h"
#include "tests/core/zipped.h"
#include "tests/support/check_main.h"

#define LITERAL(text) ((Bytes){(text), sizeof(text) - 1})

static const char *as_utf8(Bytes file)
{
    Bytes text = encoding_to_utf8(arena, file);
    return text_copy(arena, text.bytes, text.length);
}

START_TEST(leaves_utf8_as_it_is_less_its_mark)
{
    ck_assert_str_eq(as_utf8(LITERAL("Żelazna 🎲")), "Żelazna 🎲");
    ck_assert_str_eq(as_utf8(LITERAL("\xEF\xBB\xBFŻ")), "Ż");
    ck_assert_str_eq(as_utf8((Bytes){0}), "");
}

START_TEST(reads_utf16_either_way_round_with_or_without_a_mark)
{
    ck_assert_str_eq(as_utf8(LITERAL("\xFF\xFE\x7B\x01\x3C\xD8\xB2\xDF")), "Ż🎲");
    ck_assert_str_eq(as_utf8(LITERAL("\xFE\xFF\x01\x7B")), "Ż");
    ck_assert_str_eq(as_utf8(LITERAL("<\0\x7B\x01>\0")), "<Ż>");
    ck_assert_str_eq(as_utf8(LITERAL("\0<\x01\x7B\0>")), "<Ż>");
}

START_TEST(reads_what_is_not_utf8_as_windows_1252)
{
    ck_assert_str_eq(as_utf8(LITERAL("Arm\xE9\x65 \x80")), "Armée €");
    ck_assert_uint_eq(text_length(as_utf8(long_file("", "\x80", 50000))), 50000);
}

START_TEST(mends_what_has_no_meaning)
{
    ck_assert_str_eq(as_utf8(LITERAL("x\x81y")), "x\uFFFDy");
    ck_assert_str_eq(as_utf8(LITERAL("\xFF\xFE\x3C\xD8x\0y")), "\uFFFDx\uFFFD");
    ck_assert_str_eq(as_utf8(LITERAL("a stray\0 NUL in a line")), "a stray NUL in a line");
}

START_TEST(knows_a_file_by_its_bytes)
{
    const struct {
        Bytes file;
        FileKind kind;
    } rows[] = {
        {LITERAL(""), FILE_EMPTY},
        {LITERAL("PK,Name\r\n1,Ney"), FILE_TEXT},
        {LITERAL("a\0,\0b\0"), FILE_TEXT},
        {LITERAL("PK\x03\x04"), FILE_ZIP},
        {LITERAL("%PDF-1.7"), FILE_PDF},
        {LITERAL("\0\0\0\x18\x66typheic"), FILE_IMAGE},
        {LITERAL("\xD0\xCF\x11\xE0\xA1"), FILE_OLD_OFFICE},
        {LITERAL("\x1F\x8B\x08"), FILE_OTHER_ARCHIVE},
        {LITERAL("\x7F\x45LF\x02\x01\x01\0\0\0\0"), FILE_BINARY},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ck_assert_msg(sniff(rows[i].file) == rows[i].kind, "row %zu", i);
}

TESTS("encoding", leaves_utf8_as_it_is_less_its_mark,
      reads_utf16_either_way_round_with_or_without_a_mark, reads_what_is_not_utf8_as_windows_1252,
      mends_what_has_no_meaning, knows_a_file_by_its_bytes)
