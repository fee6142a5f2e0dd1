#include "tests/core/shorthand.h"

#include <string.h>

START_TEST(null_equals_nothing_not_even_null)
{
    ck_assert(text_equal("a", "a"));
    ck_assert(!text_equal("a", "A"));
    ck_assert(!text_equal("a", NULL));
    ck_assert(!text_equal(NULL, NULL));
}

START_TEST(finds_a_place_in_a_list)
{
    const char *const list[] = {"win", "draw", NULL};
    ck_assert_int_eq(text_index("draw", list), 1);
    ck_assert_int_eq(text_index("dra", list), -1);
    ck_assert_int_eq(text_index(NULL, list), -1);
}

START_TEST(takes_only_well_formed_utf8_with_no_nul)
{
    const char good[] = "aŻ€🎲";
    ck_assert(text_is_utf8(good, strlen(good)));
    ck_assert(!text_is_utf8(good, strlen(good) - 1));
    ck_assert(!text_is_utf8("a\0b", 3));
    const char *const bad[] = {"\x80", "\xff", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!text_is_utf8(bad[i], strlen(bad[i])), "row %zu", i);
}

START_TEST(measures_length_in_characters)
{
    ck_assert_uint_eq(text_length("aŻ€🎲"), 4);
}

START_TEST(trims_only_the_ends)
{
    ck_assert_str_eq(text_trim(arena, " \t a  b\r\n"), "a  b");
    ck_assert_str_eq(text_trim(arena, " \n "), "");
}

START_TEST(a_key_ignores_case_composition_and_invisible_characters)
{
    ck_assert_str_eq(text_key(arena, "ŻELAZNA"), "żelazna");
    ck_assert_str_eq(text_key(arena, "Z\u0307ela\u200bzna"), "żelazna");
    ck_assert_str_eq(text_key(arena, "Ｓtraße"), "strasse");
    ck_assert_ptr_null(text_key(arena, NULL));
}

START_TEST(a_key_takes_every_kind_of_spacing_as_one_space)
{
    ck_assert_str_eq(text_key(arena, "  Old \u00a0 Guard "), "old guard");
    ck_assert_str_eq(text_key(arena, "Old\tGuard\r\n"), "old guard");
    ck_assert_str_eq(text_key(arena, "Old\u2028Guard\u1680"), "old guard");
}

START_TEST(a_key_keeps_accents_and_punctuation)
{
    ck_assert_str_eq(text_key(arena, "René O'Neil"), "rené o'neil");
}

START_TEST(words_lose_case_accents_strokes_and_punctuation)
{
    ck_assert_str_eq(text_words(arena, "¡Łódź, 1914: Søren's—café!"), "lodz 1914 soren s cafe");
    ck_assert_str_eq(text_words(arena, "?! 🎲"), "");
}

START_TEST(a_long_word_is_cut_between_characters)
{
    ck_assert_str_eq(text_words(arena, text_format(arena, "%s end", repeated("戦", 61))),
                     text_format(arena, "%s end", repeated("戦", 60)));
}

START_TEST(a_buffer_keeps_its_bytes_as_it_grows)
{
    Buffer buffer = {.arena = arena};
    ck_assert_str_eq(buffer_text(&buffer), "");
    for (int length = 1; length <= 300; length++) {
        buffer_add_char(&buffer, ' ');
        ck_assert_str_eq(buffer_text(&buffer), text_format(arena, "%*s", length, ""));
    }
}

START_TEST(a_cut_counts_characters)
{
    ck_assert_str_eq(text_cut(arena, "a戦🎲b", 3), "a戦🎲");
    ck_assert_str_eq(text_cut(arena, "a戦🎲b", 4), "a戦🎲b");
    ck_assert_str_eq(text_cut(arena, "戦", 0), "");
}

START_TEST(formats_a_text_of_any_length_whole)
{
    for (size_t length = 0; length <= 300; length++)
        ck_assert_str_eq(text_format(arena, "%s", repeated("x", length)), repeated("x", length));
}

START_TEST(disarmed_text_steers_nothing)
{
    ck_assert_str_eq(text_disarmed(arena, "a\x1b[2J\x7f\xc2\x9b\r\n\tz"), "a[2J\n\tz");
    const char override[] = {'a', '\xe2', '\x80', '\xae', 'z', '\xe2', '\x81', '\xa9', '\0'};
    ck_assert_str_eq(text_disarmed(arena, override), "az");
    ck_assert_str_eq(text_disarmed(arena, "a\u2028z\xff\xe2\x80"), "a z???");
    ck_assert_str_eq(text_disarmed(arena, "דוד\u200f 戦🎲"), "דוד\u200f 戦🎲");
}

TESTS("text", disarmed_text_steers_nothing, formats_a_text_of_any_length_whole,
      a_cut_counts_characters, null_equals_nothing_not_even_null, finds_a_place_in_a_list,
      takes_only_well_formed_utf8_with_no_nul, measures_length_in_characters, trims_only_the_ends,
      a_key_ignores_case_composition_and_invisible_characters,
      a_key_takes_every_kind_of_spacing_as_one_space, a_key_keeps_accents_and_punctuation,
      words_lose_case_accents_strokes_and_punctuation, a_long_word_is_cut_between_characters,
      a_buffer_keeps_its_bytes_as_it_grows)
