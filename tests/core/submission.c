#include "core/campaign/submission.h"
#include "tests/core/shorthand.h"

#define LIST(...) (&(Submission){.ruleset = "plain", __VA_ARGS__})

static const char *faults_in(const Submission *list, const char *game, int limit)
{
    Scrutiny scrutiny = submission_scrutinise(arena, list, game, limit);
    Buffer all = {.arena = arena};
    for (const ListFault *fault = scrutiny.faults; scrutiny.faults_count--; fault++)
        buffer_add_text(&all, text_format(arena, "%s: %s", fault->key, fault->detail));
    return buffer_text(&all);
}

START_TEST(a_list_must_be_for_the_leagues_game)
{
    ck_assert_str_eq(faults_in(LIST(.game = "SAGA"), "Saga", 0), "");
    ck_assert_str_eq(faults_in(LIST(.game = NULL), "Saga", 0), "");
    ck_assert_str_eq(faults_in(LIST(.game = "Kings"), "Saga", 0),
                     "wrong_game: This list is for Kings, but the game here is Saga.");
    ck_assert_str_eq(
        faults_in(LIST(.game = "Book of War"), "book-of-war", 0),
        "wrong_game: This list was not built for Book of War, so its rules are unchecked.");
}

START_TEST(it_may_reach_the_limit_but_not_pass_it)
{
    ck_assert_str_eq(faults_in(LIST(.points = 500), "Saga", 500), "");
    ck_assert_str_eq(faults_in(LIST(.points = 500.5), "Saga", 0), "");
    ck_assert_str_eq(faults_in(LIST(.points = 500.5), "Saga", 500),
                     "over_league_limit: At 500.5 points, the army is over the limit of 500.");
}

START_TEST(it_is_accepted_once_each_error_is_waived)
{
    const Violation found[] = {{"odd", SEVERITY_WARNING, "", "Odd."},
                               {"over", SEVERITY_ERROR, "", "Over."},
                               {"over", SEVERITY_ERROR, "", "Over too."}};
    Submission *list = LIST(.waivers = (Waiver[]){{"over.2", "Agreed"}, {"over.1", "Fine"}}, 1);
    list->violations = violations_read(
        arena, parsed(violations_json(arena, found, COUNT_OF(found))), &list->violations_count);
    ck_assert_str_eq(faults_in(list, "Saga", 0), "over.1: Over.over.2: Over too.");
    Scrutiny scrutiny = submission_scrutinise(arena, list, "Saga", 0);
    ck_assert(!scrutiny.accepted && !scrutiny.frozen && !scrutiny.faults[0].waiver);
    ck_assert_str_eq(scrutiny.faults[1].waiver, "Agreed");
    list->waivers_count = 2;
    ck_assert(submission_scrutinise(arena, list, "Saga", 0).accepted);
}

static bool is_frozen(const Submission *list, int limit)
{
    return submission_scrutinise(arena, list, "Saga", limit).frozen;
}

START_TEST(it_is_frozen_until_the_limit_rises)
{
    ck_assert(is_frozen(LIST(.points_limit = 500), 500));
    ck_assert(is_frozen(LIST(.points_limit = 500), 400));
    ck_assert(is_frozen(LIST(.points_limit = 0), 400));
    ck_assert(!is_frozen(LIST(.points_limit = 500), 501));
    ck_assert(!is_frozen(LIST(.points_limit = 500), 0));
    ck_assert(!is_frozen(LIST(.unfrozen = true), 0));
}

START_TEST(a_battle_was_fought_with_the_last_list_by_its_day)
{
    const Submission lists[] = {{"a", "host", 1, .submitted_on = "2026-03-01"},
                                {"b", "host", 2, .submitted_on = "2026-03-01"},
                                {"c", "host", 3, .submitted_on = "2026-03-14"}};
    ck_assert_str_eq(submission_on(lists, 3, "2026-03-14")->id, "c");
    ck_assert_str_eq(submission_on(lists, 3, "2026-03-13")->id, "b");
    ck_assert_str_eq(submission_on(lists, 3, "2025-01-01")->id, "b");
    ck_assert_str_eq(submission_on(lists, 3, NULL)->id, "b");
    ck_assert_str_eq(submission_of(lists, 3, "host", 1)->id, "a");
    ck_assert_ptr_null(submission_of(lists, 3, "horde", 1));
}

TESTS("submission", a_list_must_be_for_the_leagues_game, it_may_reach_the_limit_but_not_pass_it,
      it_is_accepted_once_each_error_is_waived, it_is_frozen_until_the_limit_rises,
      a_battle_was_fought_with_the_last_list_by_its_day)
