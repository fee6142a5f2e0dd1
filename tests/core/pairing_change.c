#include "core/campaign/pairing_change.h"
#include "tests/core/shorthand.h"

#define GAME(one, other, number)                                                                   \
    {                                                                                              \
        .first = (one), .second = (other), .table = (number), .first_active = true,                \
        .second_active = true                                                                      \
    }
#define BYE(player)                                                                                \
    {                                                                                              \
        .first = (player), .outcome = OUTCOME_BYE, .first_active = true                            \
    }

/* Each test has a process, and so this round, to itself. */
static Fixture fixtures[] = {GAME("A", "B", 1), GAME("C", "D", 2), BYE("E")};

/* Such as "-A -C +AC1 +BD2": the first players of what goes, and then what comes. */
static const char *changed(size_t count, const char *player, const char *opponent)
{
    PairingChange change;
    const Error *error = pairing_change(fixtures, count, player, opponent, &change);
    if (error)
        return error->code;
    const char *text = "";
    for (size_t i = 0; i < change.removed_count; i++)
        text = text_format(arena, "%s -%s", text, change.removed[i]->first);
    for (const Fixture *game = change.added; game < change.added + change.added_count; game++)
        text = text_format(arena, "%s +%s%s%d", text, game->first, game->second ? game->second : "",
                           game->table);
    return text_trim(arena, text);
}

START_TEST(those_who_are_left_meet_at_the_other_table)
{
    ck_assert_str_eq(changed(3, "A", "C"), "-A -C +AC1 +BD2");
}

START_TEST(a_pairing_that_stands_changes_nothing)
{
    ck_assert_str_eq(changed(3, "B", "A"), "");
    ck_assert_str_eq(changed(3, "E", NULL), "");
}

START_TEST(the_bye_moves_and_stays_single)
{
    ck_assert_str_eq(changed(3, "E", "C"), "-E -C +EC2 +D0");
    ck_assert_str_eq(changed(3, "A", NULL), "-A -E +A0 +BE1");
}

START_TEST(a_latecomer_takes_up_the_bye_or_makes_one)
{
    ck_assert_str_eq(changed(3, "F", "E"), "-E +FE3");
    ck_assert_str_eq(changed(3, "F", "A"), "-A -E +FA1 +BE3");
    ck_assert_str_eq(changed(2, "F", "A"), "-A +FA1 +B0");
}

START_TEST(a_result_stands_unless_it_came_of_a_drop_out)
{
    fixtures[0].outcome = OUTCOME_FORFEIT;
    fixtures[1].battle = "fought";
    ck_assert_str_eq(changed(3, "A", "E"), "fixture_decided");
    ck_assert_str_eq(changed(3, "E", "C"), "fixture_decided");
    fixtures[0].second_active = false;
    ck_assert_str_eq(changed(3, "A", "E"), "-A -E +AE1");
}

TESTS("pairing change", those_who_are_left_meet_at_the_other_table,
      a_pairing_that_stands_changes_nothing, the_bye_moves_and_stays_single,
      a_latecomer_takes_up_the_bye_or_makes_one, a_result_stands_unless_it_came_of_a_drop_out)
