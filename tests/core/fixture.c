#include "core/campaign/fixture.h"
#include "core/campaign/schedule.h"
#include "tests/core/reports.h"
#include "tests/core/shorthand.h"

static const Actor ann = {"ann"}, cy = {"cy"}, organiser = {"organiser", true};
static const Error cannot_rule = ERROR_OF(ERROR_FORBIDDEN, "cannot_rule", "");

#define FIXTURE(...) (&(Fixture){.first = "ann", .second = "bob", __VA_ARGS__})

static const char *refusal_of(const Fixture *fixture, Actor actor, FixtureAction action)
{
    const Error *error =
        fixture_forbids(fixture, actor, actor.organiser ? NULL : &cannot_rule, action);
    return error ? error->code : NULL;
}

static const char *allowed(const Fixture *fixture, Actor actor)
{
    const char *names = "";
    for (FixtureAction action = FIXTURE_REPORT; action <= FIXTURE_REOPEN; action++)
        if (!refusal_of(fixture, actor, action))
            names = text_format(arena, "%s %s", names, fixture_action_names[action]);
    return text_trim(arena, names);
}

START_TEST(players_have_more_say_over_a_challenge_than_over_a_rounds_game)
{
    ck_assert_str_eq(allowed(FIXTURE(.round = 1), ann), "report concede");
    ck_assert_str_eq(allowed(FIXTURE(.round = 0), ann), "report concede call_off postpone");
    ck_assert_str_eq(allowed(FIXTURE(.round = 1), organiser), "report postpone settle");
    ck_assert_str_eq(allowed(FIXTURE(.round = 0), cy), "");
}

START_TEST(only_one_thing_settles_a_fixture)
{
    ck_assert_str_eq(allowed(FIXTURE(.outcome = OUTCOME_AWARD), organiser), "reopen");
    ck_assert_str_eq(refusal_of(FIXTURE(.outcome = OUTCOME_AWARD), ann, FIXTURE_REPORT),
                     "fixture_settled");
    ck_assert_str_eq(allowed(FIXTURE(.battle = "open"), organiser), "postpone settle");
    ck_assert_str_eq(allowed(FIXTURE(.battle = "won", .fought = true), organiser), "");
    ck_assert_str_eq(refusal_of(FIXTURE(.outcome = OUTCOME_BYE), organiser, FIXTURE_REOPEN),
                     "fixture_is_a_bye");
}

START_TEST(a_report_fits_if_its_players_or_their_stand_ins_are_opposed)
{
    const Fixture *fixture = FIXTURE(.round = 1);
    ck_assert(fixture_fits(fixture, reported("bob+cy, ann")));
    ck_assert(fixture_fits(fixture, reported("ann, dan/bob")));
    ck_assert(!fixture_fits(fixture, reported("ann+bob, cy")));
    ck_assert(!fixture_fits(fixture, reported("ann, bob/dan")));
    ck_assert(!fixture_fits(fixture, reported("ann, cy")));
    ck_assert_str_eq(fixture_opponent(fixture, "bob"), "ann");
    ck_assert_ptr_null(fixture_opponent(fixture, "cy"));
}

static const char *schedule_faults(int started, const char *rounds)
{
    Error *error = NULL;
    schedule_validate(arena,
                      decoded(&schedule_input_spec, text_format(arena, "{'rounds':[%s]}", rounds)),
                      started, &error);
    return faults_of(error);
}

START_TEST(a_schedule_keeps_its_started_rounds_and_runs_forwards)
{
    ck_assert_str_eq(schedule_faults(2, "{'ends_on':'2026-03-14'},{'ends_on':'2026-03-14'}"), "");
    ck_assert_str_eq(schedule_faults(2, "{}"), "/rounds Round 2 has started, so it must stay.");
    ck_assert_str_eq(schedule_faults(0, "{'starts_on':'2026-03-14','ends_on':'2026-03-13'}"),
                     "/rounds/0/ends_on A round cannot end before it starts.");
    ck_assert_str_eq(schedule_faults(0, "{'ends_on':'2026-03-14'},{},{'ends_on':'2026-03-13'}"),
                     "/rounds/2/ends_on An earlier round ends later than this.");
}

TESTS("fixture", players_have_more_say_over_a_challenge_than_over_a_rounds_game,
      only_one_thing_settles_a_fixture, a_report_fits_if_its_players_or_their_stand_ins_are_opposed,
      a_schedule_keeps_its_started_rounds_and_runs_forwards)
