#include "core/battle/report.h"
#include "tests/core/shorthand.h"

#include <string.h>

/* A side for each letter: Win, Draw, Loss, or - for no result. */
static Report *report_of(const char *results)
{
    static const char letters[] = "-WDL";
    Report *report = ARENA_NEW(arena, Report, 1);
    report->sides_count = strlen(results);
    report->sides = ARENA_NEW(arena, Side, report->sides_count);
    for (size_t i = 0; i < report->sides_count; i++) {
        Participant *pair = ARENA_NEW(arena, Participant, 2);
        pair[0].player = text_format(arena, "first of %zu", i);
        pair[1].player = text_format(arena, "second of %zu", i);
        report->sides[i] = (Side){.result = (Result)(strchr(letters, results[i]) - letters),
                                  .participants = pair,
                                  .participants_count = 2};
    }
    return report;
}

static const char *faults_in(const Report *report)
{
    Error *error = NULL;
    report_validate(arena, report, &error);
    return faults_of(error);
}

START_TEST(takes_results_that_can_all_be_true)
{
    const char *const possible[] = {"--", "WL", "LW", "DD", "---", "WLL", "WWL", "DDL", "DDD"};
    for (size_t i = 0; i < COUNT_OF(possible); i++)
        ck_assert_msg(!*faults_in(report_of(possible[i])), "%s", possible[i]);
}

START_TEST(every_side_has_a_result_or_none_does)
{
    ck_assert_str_eq(faults_in(report_of("W-L")),
                     "/sides/1/result Another side has a result, so this one needs one.");
}

START_TEST(a_side_cannot_draw_alone)
{
    ck_assert_str_eq(faults_in(report_of("WD")), "/sides/1/result A side cannot draw alone.");
}

START_TEST(the_sides_cannot_all_win_or_all_lose)
{
    ck_assert_str_eq(faults_in(report_of("WW")), "/sides/0/result The sides cannot all win.\n"
                                                 "/sides/1/result The sides cannot all win.");
    ck_assert_str_eq(faults_in(report_of("LL")), "/sides/0/result The sides cannot all lose.\n"
                                                 "/sides/1/result The sides cannot all lose.");
}

START_TEST(a_player_is_refused_at_each_later_appearance)
{
    Report *report = report_of("WL");
    report->sides[0].participants[1].player = "first of 0";
    report->sides[1].participants[0].player = "first of 0";
    ck_assert_str_eq(faults_in(report),
                     "/sides/0/participants/1/player This player is in the battle already.\n"
                     "/sides/1/participants/0/player This player is in the battle already.");
}

START_TEST(finds_a_players_side)
{
    const Report *report = report_of("WL");
    ck_assert_ptr_eq(report_side_of(report, "second of 1"), &report->sides[1]);
    ck_assert_ptr_null(report_side_of(report, "a spectator"));
    ck_assert_ptr_null(report_side_of(report, NULL));
}

START_TEST(needs_a_game_and_two_sides_with_players)
{
    ck_assert_str_eq(decoding_faults(&report_spec, "{'sides':[{}]}"),
                     "/game This is required.\n/sides This must be a list of 2 to 64.");
    ck_assert_str_eq(decoding_faults(&report_spec, "{'game':'Go','sides':[{'participants':[]},"
                                                   "{'participants':[{}]}]}"),
                     "/sides/0/participants This must be a list of 1 to 64.\n"
                     "/sides/1/participants/0/player This is required.");
}

TESTS("report", takes_results_that_can_all_be_true, every_side_has_a_result_or_none_does,
      a_side_cannot_draw_alone, the_sides_cannot_all_win_or_all_lose,
      a_player_is_refused_at_each_later_appearance, finds_a_players_side,
      needs_a_game_and_two_sides_with_players)
