#include "api/http/proxies.h"
#include "core/base/text.h"
#include "tests/support/check_main.h"

#include <string.h>

static Address address(const char *text)
{
    Address parsed;
    ck_assert_msg(address_parse(text, strlen(text), &parsed), "%s", text);
    return parsed;
}

static bool trusts(const char *list, const char *text)
{
    Proxies proxies;
    ck_assert_msg(proxies_parse(list, &proxies), "%s", list);
    return proxies_include(&proxies, address(text));
}

/* Behind the proxies 10.0.0.0/8 and ::1. Either header may be NULL. */
static const char *client_of(const char *peer, const char *first, const char *second)
{
    Proxies proxies;
    ck_assert(proxies_parse("10.0.0.0/8,::1", &proxies));
    Pair headers[] = {{first ? "X-Forwarded-For" : "Host", first ? first : "a"},
                      {"X-Real-IP", "198.51.100.99"},
                      {"x-forwarded-for", second}};
    Address client = proxies_find_client(&proxies, address(peer), (Pairs){headers, second ? 3 : 2});
    return text_format(arena, "%s", address_name(client).text);
}

START_TEST(a_network_holds_what_shares_its_first_bits)
{
    ck_assert(trusts("192.0.2.7", "192.0.2.7"));
    ck_assert(!trusts("192.0.2.7", "192.0.2.6"));
    ck_assert(trusts("172.16.0.0/12", "172.31.255.255"));
    ck_assert(!trusts("172.16.0.0/12", "172.32.0.0"));
    ck_assert(trusts("::1, 2001:db8::/33", "2001:db8:7fff::1"));
    ck_assert(!trusts("::1, 2001:db8::/33", "2001:db8:8000::1"));
    ck_assert(trusts("0.0.0.0/0", "203.0.113.1"));
    ck_assert(!trusts("0.0.0.0/0", "2001:db8::1"));
}

START_TEST(an_ipv4_address_is_the_same_in_its_ipv6_form)
{
    ck_assert(trusts("127.0.0.1", "::ffff:127.0.0.1"));
    ck_assert(trusts("::ffff:127.0.0.0/104", "127.9.9.9"));
    ck_assert_str_eq(address_name(address("::ffff:c000:201")).text, "192.0.2.1");
}

START_TEST(a_list_with_anything_wrong_is_refused)
{
    const char *const wrong[] = {"",        ",",       "::1,",        "localhost",     "10.0.0",
                                 "::1/",    "/8",      "10.0.0.0/33", "::/129",        "::/-1",
                                 "::1/8/8", "::1 ::2", "10.0.0.1:80", "::/99999999999"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_msg(!proxies_parse(wrong[i], &(Proxies){0}), "%s", wrong[i]);

    const char *list = "::1";
    for (int i = 1; i < MOST_PROXIES; i++)
        list = text_format(arena, "%s,10.0.0.%d", list, i);
    ck_assert(proxies_parse(list, &(Proxies){0}));
    ck_assert(!proxies_parse(text_format(arena, "%s,::2", list), &(Proxies){0}));
}

START_TEST(only_a_trusted_peer_is_believed)
{
    ck_assert_str_eq(client_of("192.0.2.1", "203.0.113.5", NULL), "192.0.2.1");
    ck_assert_str_eq(client_of("10.0.0.1", "203.0.113.5", NULL), "203.0.113.5");
    ck_assert_str_eq(client_of("10.0.0.1", NULL, NULL), "10.0.0.1");
}

START_TEST(the_client_is_the_rightmost_that_is_not_trusted)
{
    ck_assert_str_eq(client_of("::1", "192.0.2.9, 203.0.113.5,10.1.1.1", NULL), "203.0.113.5");
    ck_assert_str_eq(client_of("::1", "192.0.2.9", "203.0.113.5"), "203.0.113.5");
    ck_assert_str_eq(client_of("::1", "junk, 192.0.2.9 ,", ", 10.1.1.1\t"), "192.0.2.9");
    ck_assert_str_eq(client_of("::1", "10.2.2.2, 10.1.1.1", NULL), "10.2.2.2");
}

START_TEST(a_port_is_left_off)
{
    ck_assert_str_eq(client_of("::1", "203.0.113.5:4711", NULL), "203.0.113.5");
    ck_assert_str_eq(client_of("::1", "[2001:DB8::1]:4711", NULL), "2001:db8::1");
    ck_assert_str_eq(client_of("::1", "[2001:db8::1]", NULL), "2001:db8::1");
    ck_assert_str_eq(client_of("::1", "2001:db8::1:4711", NULL), "2001:db8::1:4711");
    ck_assert_str_eq(client_of("::1", "[::ffff:203.0.113.5]:1", NULL), "203.0.113.5");
}

START_TEST(nothing_left_of_junk_is_believed)
{
    const char *const junk[] = {"unknown", "1.2.3", "[]", "[", ":80", "1.2.3.4:", "1.2.3.4 5"};
    for (size_t i = 0; i < COUNT_OF(junk); i++) {
        const char *hops = text_format(arena, "192.0.2.9, %s, 10.1.1.1", junk[i]);
        ck_assert_str_eq(client_of("::1", "192.0.2.8", hops), "10.1.1.1");
    }
}

START_TEST(ipv6_is_counted_by_its_first_64_bits)
{
    ck_assert_str_eq(address_block(address("2001:db8:1:2:3:4:5:6")).text, "2001:db8:1:2::/64");
    ck_assert_str_eq(address_block(address("::ffff:192.0.2.1")).text, "192.0.2.1");
}

TESTS("proxies", a_network_holds_what_shares_its_first_bits,
      an_ipv4_address_is_the_same_in_its_ipv6_form, a_list_with_anything_wrong_is_refused,
      only_a_trusted_peer_is_believed, the_client_is_the_rightmost_that_is_not_trusted,
      a_port_is_left_off, nothing_left_of_junk_is_believed, ipv6_is_counted_by_its_first_64_bits)
