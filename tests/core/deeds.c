#include "core/club/deeds.h"
#include "tests/core/shorthand.h"

#define assert_told(sentence, action, ...)                                                         \
    ck_assert_str_eq(deed_sentence(arena, &(Deed){action, "Ann", __VA_ARGS__}), sentence)

START_TEST(the_wording_follows_who_it_was_done_to_and_where)
{
    assert_told("Ann entered the league.", "enter", NULL);
    assert_told("Ann entered Bob in the campaign.", "enter", "Bob", .on_map = true);
    assert_told("Ann gave up their command.", "drop_out", .on_map = true);
    assert_told("Ann took Bob out of the campaign.", "drop_out", "Bob", .on_map = true);
    assert_told("Ann dropped out, with unplayed games forfeited.", "drop_out", .detail = "forfeit");
    assert_told("Ann took Bob out of the league, with unplayed games called off.", "drop_out",
                "Bob");
    assert_told("Ann downgraded a unit in their own force.", "downgrade", NULL);
    assert_told("Ann reinforced Pikes in Bob's force.", "reinforce", "Bob", .detail = "Pikes");
}

START_TEST(a_fixture_is_named_by_its_players)
{
    assert_told("Ann gave themselves the bye in round 2.", "change_pairing", .round = "2");
    assert_told("Ann called off Bob's bye.", "void_fixture", "Bob");
    assert_told("Ann awarded a draw in Bob against Cy.", "award", "Bob", "Cy", .detail = "draw");
    assert_told("Ann awarded Bob the win against Cy.", "award", "Bob", "Cy");
    assert_told("Ann voided Bob against Cy.", "void_battle", .battle = "Bob against Cy");
}

START_TEST(dates_and_counts_are_in_words)
{
    assert_told("Ann moved the deadline of Ann against Cy to 4 March 2026.", "postpone",
                .other = "Cy", .detail = "2026-03-04");
    assert_told("Ann set the deadline of turn 3 to another day.", "set_deadline", .round = "3",
                .detail = "2026-13-01");
    assert_told("Ann moved the deadlines 1 day earlier.", "shift_deadlines", .detail = "-1");
    assert_told("Ann moved the deadlines 7 days later.", "shift_deadlines", .detail = "7");
    assert_told("Ann imported 1 battle.", "import", .detail = "1");
    assert_told("Turn 3 was resolved at its deadline.", "resolve_turn", .round = "3",
                .detail = "deadline");
}

START_TEST(a_name_is_never_taken_for_a_gap)
{
    assert_told("Ann put {actor} in the team {other}.", "change_team", "{actor}",
                .detail = "{other}");
}

START_TEST(what_is_unknown_still_makes_a_sentence)
{
    ck_assert(deed_is_known("merge") && !deed_is_known("dance"));
    assert_told("Ann made a ruling.", "dance", NULL);
    assert_told("Ann merged someone into Bob.", "merge", "Bob");
}

TESTS("deeds", the_wording_follows_who_it_was_done_to_and_where, a_fixture_is_named_by_its_players,
      dates_and_counts_are_in_words, a_name_is_never_taken_for_a_gap,
      what_is_unknown_still_makes_a_sentence)
