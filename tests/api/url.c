#include "api/http/url.h"
#include "tests/support/check_main.h"

#include <string.h>

static const char *decode(const char *encoded)
{
    return url_decode(arena, encoded, strlen(encoded));
}

START_TEST(decodes_escapes_in_either_case)
{
    ck_assert_pstr_eq(decode("%C5%bbelazna%20a%2Fb"), "Żelazna a/b");
    ck_assert_pstr_eq(decode(""), "");
}

START_TEST(decodes_only_once_and_leaves_a_plus)
{
    ck_assert_pstr_eq(decode("%2541+"), "%41+");
}

START_TEST(reads_no_further_than_its_length)
{
    ck_assert_pstr_eq(url_decode(arena, "a%41/b", 4), "aA");
    ck_assert_pstr_eq(url_decode(arena, "a%41", 3), NULL);
}

START_TEST(refuses_a_broken_escape)
{
    const char *const broken[] = {"%", "%4", "%4g", "%g4", "%+4", "%%41"};
    for (size_t i = 0; i < COUNT_OF(broken); i++)
        ck_assert_pstr_eq(decode(broken[i]), NULL);
}

START_TEST(refuses_a_nul_and_what_is_not_utf8)
{
    const char *const bad[] = {"a%00b", "%ff", "%c5", "%c0%af", "%ed%a0%80", "\xff"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_pstr_eq(decode(bad[i]), NULL);
}

TESTS("url", decodes_escapes_in_either_case, decodes_only_once_and_leaves_a_plus,
      reads_no_further_than_its_length, refuses_a_broken_escape, refuses_a_nul_and_what_is_not_utf8)
