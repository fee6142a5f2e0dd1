/* A second report of a battle: what it keeps of the first, and who may file it. */
#include "core/battle/likeness.h"
#include "tests/core/reports.h"
#include "tests/core/shorthand.h"

static const Actor ann = {"ann"}, bob = {"bob"}, organiser = {"organiser", true};

/* As Ann reported it. */
static Battle battle_of(const char *sides, BattleStatus status)
{
    Step *first = ARENA_NEW(arena, Step, 1);
    *first = (Step){ACTION_REPORT, "ann", status};
    return (Battle){*reported(sides), first, 1};
}

static const char *refusal_of(Battle battle, const char *sides, Actor actor)
{
    const Error *error = battle_forbids_correction(&battle, reported(sides), actor);
    return error ? error->detail : "";
}

START_TEST(a_player_cannot_bury_a_result_that_has_counted)
{
    static const char has_counted[] =
        "This battle has counted, so only an organiser can take out its result, or change who "
        "played.";
    Battle battle = battle_of("ann+cy W, bob L", STATUS_CONFIRMED);
    ck_assert_str_eq(refusal_of(battle, "bob W, cy+ann L", bob), "");
    const char *const buryings[] = {"ann+cy, bob",         "ann+cy W, dan L",
                                    "ann W, bob+cy L",     "ann+cy+dan W, bob L",
                                    "ann+cy W, bob/dan L", "ann+cy W, bob L, dan L"};
    for (size_t i = 0; i < COUNT_OF(buryings); i++) {
        ck_assert_str_eq(refusal_of(battle, buryings[i], bob), has_counted);
        ck_assert_str_eq(refusal_of(battle, buryings[i], organiser), "");
    }
    ck_assert_str_eq(refusal_of(battle, "ann+cy, bob", (Actor){"bob", true}), own_game.detail);
    ck_assert_str_eq(refusal_of(battle_of("ann W, bob L", STATUS_REPORTED), "ann, dan", bob), "");
}

static Report *with_losses(const char *sides)
{
    static Loss losses[] = {{"pikes", 3}};
    Report *report = reported(sides);
    report->sides[1].participants->losses = losses;
    report->sides[1].participants->losses_count = 1;
    report->sides[1].voluntary_retreat = true;
    return report;
}

START_TEST(it_keeps_what_it_does_not_speak_of)
{
    Report *correction = reported("dan W, ann L");
    report_keep_unsaid(correction, with_losses("ann W, dan/bob L"));
    const Participant *dan = report_participant(correction, "dan");
    ck_assert_str_eq(dan->stands_in_for, "bob");
    ck_assert(participant_has_loss(dan, "pikes") && !participant_has_loss(dan, "bows"));
    ck_assert(correction->sides[0].voluntary_retreat && !correction->sides[1].voluntary_retreat);
    ck_assert(!participant_has_loss(report_participant(correction, "ann"), "pikes"));
}

START_TEST(what_it_says_stands_even_if_that_is_nothing)
{
    Report *correction = reported("ann W, bob L");
    correction->sides[1].participants->losses_given = true;
    correction->sides[1].voluntary_retreat_given = true;
    report_keep_unsaid(correction, with_losses("ann W, bob L"));
    ck_assert_uint_eq(correction->sides[1].participants->losses_count, 0);
    ck_assert(!correction->sides[1].voluntary_retreat);
}

START_TEST(losses_are_the_forces_whoever_led_it)
{
    const Report *previous = with_losses("ann W, dan/bob L");
    Report *correction = reported("dan W, bob L");
    report_keep_unsaid(correction, previous);
    const Participant *dan = correction->sides[0].participants;
    const Participant *owner = correction->sides[1].participants;
    ck_assert_ptr_null(dan->stands_in_for);
    ck_assert(participant_has_loss(owner, "pikes") && !participant_has_loss(dan, "pikes"));
    ck_assert_str_eq(report_forerunner(previous, owner)->player, "dan");
    ck_assert_ptr_null(report_forerunner(previous, dan));
    ck_assert_ptr_null(report_forerunner(NULL, owner));
}

START_TEST(an_army_that_comes_back_is_the_revision_that_was_played)
{
    Report earlier[] = {*reported("ann W, bob L"), *reported("ann W, bob L")};
    for (int i = 0; i < 2; i++) {
        earlier[i].sides->participants->army = "host";
        earlier[i].sides->participants->army_revision = i + 1;
    }
    Battle battle = {*reported("ann W, bob L"), .earlier = earlier, COUNT_OF(earlier)};
    ck_assert_int_eq(battle_as_played(&battle, "ann", "host")->army_revision, 2);
    ck_assert_ptr_null(battle_as_played(&battle, "bob", "host"));
}

static const char *answer_to(const char *first, const char *second, Actor actor)
{
    Battle battle =
        battle_of(first, report_has_results(reported(first)) ? STATUS_REPORTED : STATUS_OPEN);
    BattleAction action;
    return likeness_answer(&battle, reported(second), actor, &action) ? battle_action_names[action]
                                                                      : "nothing";
}

START_TEST(the_same_game_reported_twice_is_an_answer_to_the_first)
{
    static const char first[] = "ann+cy W 12, bob L";
    ck_assert_str_eq(answer_to(first, "bob L 4, cy+ann W", bob), "confirm");
    ck_assert_str_eq(answer_to(first, "bob L, cy+ann W 11", bob), "dispute");
    ck_assert_str_eq(answer_to(first, "bob W, cy+ann L", bob), "dispute");
    ck_assert_str_eq(answer_to(first, "bob L, dan+ann W", bob), "dispute");
    ck_assert_str_eq(answer_to(first, "bob, cy+ann", bob), "nothing");
    ck_assert_str_eq(answer_to(first, first, ann), "nothing");
    ck_assert_str_eq(answer_to("ann, bob", "ann W, bob L", bob), "correct");
}

static const char *faults_in(const Report *report)
{
    Error *error = NULL;
    report_validate(arena, report, &error);
    return faults_of(error);
}

START_TEST(nobody_is_stood_in_for_twice_and_no_unit_loses_twice)
{
    ck_assert_str_eq(faults_in(reported("ann, dan/bob")), "");
    ck_assert_str_eq(faults_in(reported("ann, dan/ann")),
                     "/sides/1/participants/0/stands_in_for That player is in the battle already.");
    ck_assert_str_eq(faults_in(reported("ann/bob, dan/bob")),
                     "/sides/1/participants/0/stands_in_for That player is in the battle already.");
    Report *report = reported("ann, bob");
    report->sides->participants->losses = (Loss[]){{"pikes"}, {"bows"}, {"pikes"}};
    report->sides->participants->losses_count = 3;
    ck_assert_str_eq(faults_in(report),
                     "/sides/0/participants/0/losses/2/unit This unit's losses are given already.");
}

TESTS("battle corrections", a_player_cannot_bury_a_result_that_has_counted,
      it_keeps_what_it_does_not_speak_of, what_it_says_stands_even_if_that_is_nothing,
      losses_are_the_forces_whoever_led_it, an_army_that_comes_back_is_the_revision_that_was_played,
      the_same_game_reported_twice_is_an_answer_to_the_first,
      nobody_is_stood_in_for_twice_and_no_unit_loses_twice)
