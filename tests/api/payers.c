#include "api/http/payers.h"
#include "core/base/text.h"
#include "tests/support/check_main.h"

#include <sodium.h>
#include <string.h>

#define ANN "00000000-0000-7000-8000-000000000001"
#define HALL "2001:db8:ffff:ffff::/64"

static Payers *knowing_ann(void)
{
    ck_assert_int_ge(sodium_init(), 0);
    Payers *payers = payers_new(arena);
    payers_learn(payers, "token", ANN, 100);
    payers_learn(payers, "cookie", ANN, 100);
    return payers;
}

static bool ann_pays(Payers *payers, const char *credential, double now)
{
    Payer payer = payers_find(payers, credential, false, HALL, now);
    ck_assert(payer.is_address == (strcmp(payer.name, ANN) != 0));
    return !payer.is_address;
}

START_TEST(an_account_pays_for_all_its_credentials)
{
    Payers *payers = knowing_ann();
    ck_assert(ann_pays(payers, "token", 101) && ann_pays(payers, "cookie", 101));
    ck_assert(!ann_pays(payers, "another", 101) && !ann_pays(payers, NULL, 101));
}

START_TEST(a_credential_that_is_refused_or_long_unchecked_is_forgotten)
{
    Payers *payers = knowing_ann();
    payers_learn(payers, "token", NULL, 101);
    ck_assert(!ann_pays(payers, "token", 101));
    ck_assert(ann_pays(payers, "cookie", 99 + PAYER_REMEMBERED_SECONDS));
    ck_assert(!ann_pays(payers, "cookie", 101 + PAYER_REMEMBERED_SECONDS));
}

START_TEST(those_who_prove_who_they_are_have_an_allowance_apart)
{
    Payers *payers = knowing_ann();
    Payer stranger = payers_find(payers, NULL, false, HALL, 101);
    Payer by_password = payers_find(payers, NULL, true, HALL, 101);
    Payer by_new_token = payers_find(payers, "new", false, HALL, 101);
    ck_assert_str_eq(stranger.name, HALL);
    ck_assert_str_ne(by_password.name, stranger.name);
    ck_assert_str_eq(by_new_token.name, by_password.name);
}

START_TEST(a_refused_credential_pays_as_a_stranger_until_it_logs_in)
{
    Payers *payers = knowing_ann();
    payers_learn(payers, "revoked", NULL, 101);
    ck_assert_str_eq(payers_find(payers, "revoked", false, HALL, 102).name, HALL);
    ck_assert_str_ne(payers_find(payers, "revoked", true, HALL, 102).name, HALL);
}

START_TEST(a_flood_of_bad_credentials_leaves_accounts_remembered)
{
    Payers *payers = knowing_ann();
    for (int each = 0; each < 50000; each++)
        payers_learn(payers, text_format(arena, "%d", each), NULL, 101);
    ck_assert(ann_pays(payers, "token", 102) && ann_pays(payers, "cookie", 102));
}

TESTS("payers", a_refused_credential_pays_as_a_stranger_until_it_logs_in,
      a_flood_of_bad_credentials_leaves_accounts_remembered,
      an_account_pays_for_all_its_credentials,
      a_credential_that_is_refused_or_long_unchecked_is_forgotten,
      those_who_prove_who_they_are_have_an_allowance_apart)
