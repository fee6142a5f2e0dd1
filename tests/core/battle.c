#include "core/battle/battle.h"
#include "tests/core/shorthand.h"

static const Actor ann = {"ann"}, ally = {"ally"}, bob = {"bob"}, bea = {"bea"};
static const Actor onlooker = {"onlooker"}, organiser = {"organiser", true};
static const Actor ann_organising = {"ann", true}, bob_organising = {"bob", true};

/* Ann and her ally beat Bob and Bea. Each test has a process, and so these, to itself. */
static Participant winners[] = {{"ann", .has_account = true}, {"ally", .has_account = true}};
static Participant losers[] = {{"bob", .has_account = true}, {"bea", .has_account = true}};
static Side sides[] = {{RESULT_WIN, {0}, winners, 2}, {RESULT_LOSS, {0}, losers, 2}};
static Step history[16];
static Battle battle = {{.sides = sides, .sides_count = 2}, history};

static const char *record(Step step)
{
    history[battle.history_count++] = step;
    return battle_status_names[step.status];
}

static const char *report_as(Actor actor)
{
    battle.history_count = 0;
    const Error *error = battle_forbids_report(&battle.report, actor);
    return error ? error->code : record(battle_report_step(&battle.report, NULL, actor));
}

/* The status that the action leaves, or the code of its refusal. */
static const char *act(Actor actor, BattleAction action)
{
    const Error *error = battle_forbids(&battle, actor, action);
    if (error)
        return error->code;
    return record(action == ACTION_CORRECT ? battle_report_step(&battle.report, &battle, actor)
                                           : battle_ruling_step(&battle, actor, action, NULL));
}

static const char *allowed_to(Actor actor)
{
    const char *names = "";
    for (BattleAction action = ACTION_REPORT; action <= ACTION_RESTORE; action++)
        if (!battle_forbids(&battle, actor, action))
            names =
                text_format(arena, "%s%s%s", names, *names ? " " : "", battle_action_names[action]);
    return names;
}

START_TEST(a_players_report_waits_for_an_answer)
{
    ck_assert_str_eq(report_as(ann), "reported");
    ck_assert_str_eq(allowed_to(ann), "correct void");
    ck_assert_str_eq(allowed_to(ally), "correct dispute");
    ck_assert_str_eq(allowed_to(bob), "correct confirm dispute");
    ck_assert_str_eq(allowed_to(organiser), "correct confirm dispute void");
}

START_TEST(a_member_who_did_not_play_can_do_nothing)
{
    ck_assert_str_eq(report_as(onlooker), "not_your_battle");
    report_as(ann);
    for (BattleAction action = ACTION_REPORT; action <= ACTION_RESTORE; action++)
        ck_assert_str_eq(act(onlooker, action), "not_your_battle");
}

START_TEST(a_side_cannot_confirm_its_own_report)
{
    report_as(ann);
    ck_assert_str_eq(act(ann, ACTION_CONFIRM), "own_report");
    ck_assert_str_eq(act(ally, ACTION_CONFIRM), "own_report");
    ck_assert_str_eq(act(bob, ACTION_CONFIRM), "confirmed");
    ck_assert_str_eq(act(bea, ACTION_CONFIRM), "battle_confirmed");
}

START_TEST(a_battle_with_no_results_is_open_whoever_reports_it)
{
    sides[0].result = sides[1].result = RESULT_NONE;
    ck_assert_str_eq(report_as(organiser), "open");
    ck_assert_str_eq(report_as(ann), "open");
    ck_assert_str_eq(act(bob, ACTION_CONFIRM), "battle_open");
    ck_assert_str_eq(act(bob, ACTION_DISPUTE), "battle_open");
}

START_TEST(an_organisers_report_or_correction_is_confirmed_at_once)
{
    ck_assert_str_eq(report_as(organiser), "confirmed");
    ck_assert_str_eq(act(bob, ACTION_DISPUTE), "disputed");
    ck_assert_str_eq(act(organiser, ACTION_CORRECT), "confirmed");
}

START_TEST(an_organisers_own_game_waits_for_an_opponent_with_an_account)
{
    losers[0].has_account = false;
    ck_assert_str_eq(report_as(ann_organising), "reported");
    ck_assert_str_eq(act(ann_organising, ACTION_CONFIRM), "own_report");
    ck_assert_str_eq(act(ann_organising, ACTION_CORRECT), "reported");
}

START_TEST(only_an_organisers_game_against_guests_is_confirmed_at_once)
{
    losers[0].has_account = losers[1].has_account = false;
    ck_assert_str_eq(report_as(ann_organising), "confirmed");
    ck_assert_str_eq(report_as(ann), "reported");
}

START_TEST(an_organiser_cannot_write_themselves_out_of_a_defeat)
{
    Side without_bob[] = {sides[0], {RESULT_LOSS, {0}, &losers[1], 1}};
    Report corrected = {.sides = without_bob, .sides_count = 2};
    Step step = battle_report_step(&corrected, &battle, bob_organising);
    ck_assert_int_eq(step.action, ACTION_CORRECT);
    ck_assert_int_eq(step.status, STATUS_REPORTED);

    Step steps[] = {{ACTION_REPORT, "ann", STATUS_REPORTED}, step};
    Battle once_corrected = {corrected, steps, 2, &battle.report, 1};
    ck_assert_int_eq(battle_report_step(&corrected, &once_corrected, bob_organising).status,
                     STATUS_REPORTED);
    ck_assert_str_eq(battle_forbids(&once_corrected, bob_organising, ACTION_CONFIRM)->code,
                     "own_report");
}

START_TEST(a_players_correction_needs_the_other_side_to_confirm_again)
{
    report_as(ann);
    act(bob, ACTION_CONFIRM);
    ck_assert_str_eq(act(bob, ACTION_CORRECT), "reported");
    ck_assert_str_eq(act(bea, ACTION_CONFIRM), "own_report");
    ck_assert_str_eq(act(ann, ACTION_CONFIRM), "confirmed");
}

START_TEST(a_dispute_is_dropped_only_by_its_raiser_or_an_organiser)
{
    report_as(ann);
    ck_assert_str_eq(act(bob, ACTION_DISPUTE), "disputed");
    ck_assert_str_eq(act(bea, ACTION_DISPUTE), "battle_disputed");
    ck_assert_str_eq(act(bea, ACTION_CONFIRM), "needs_organiser");
    ck_assert_str_eq(act(bob, ACTION_CONFIRM), "confirmed");
    ck_assert_str_eq(act(bea, ACTION_DISPUTE), "disputed");
    ck_assert_str_eq(act(organiser, ACTION_CONFIRM), "confirmed");
}

START_TEST(an_organiser_cannot_rule_on_a_dispute_in_their_own_game)
{
    report_as(ann);
    act(bea, ACTION_DISPUTE);
    ck_assert_str_eq(act(bob_organising, ACTION_CONFIRM), "needs_organiser");
}

START_TEST(a_player_withdraws_and_restores_their_own_report)
{
    report_as(ann);
    ck_assert_str_eq(act(ann, ACTION_VOID), "void");
    ck_assert_str_eq(act(bob, ACTION_RESTORE), "needs_organiser");
    ck_assert_str_eq(act(ann, ACTION_RESTORE), "reported");
}

START_TEST(a_player_cannot_void_a_result_that_has_counted)
{
    report_as(ann);
    act(bob, ACTION_CONFIRM);
    ck_assert_str_eq(act(ann, ACTION_CORRECT), "reported");
    ck_assert_str_eq(act(ann, ACTION_VOID), "needs_organiser");
}

START_TEST(correcting_a_report_gives_no_right_to_void_it)
{
    report_as(ann);
    ck_assert_str_eq(act(bob, ACTION_CORRECT), "reported");
    ck_assert_str_eq(act(bob, ACTION_VOID), "needs_organiser");
}

START_TEST(what_an_organiser_voids_only_an_organiser_restores)
{
    report_as(ann);
    ck_assert_str_eq(act(organiser, ACTION_VOID), "void");
    ck_assert_str_eq(allowed_to(ann), "");
    ck_assert_str_eq(allowed_to(bob), "");
    ck_assert_str_eq(allowed_to(organiser), "restore");
}

START_TEST(restoring_brings_back_the_status_before_the_void)
{
    report_as(ann);
    ck_assert_str_eq(act(organiser, ACTION_RESTORE), "battle_not_void");
    act(bob, ACTION_DISPUTE);
    act(organiser, ACTION_VOID);
    ck_assert_str_eq(act(organiser, ACTION_RESTORE), "disputed");
    act(bob, ACTION_CONFIRM);
    act(organiser, ACTION_VOID);
    ck_assert_str_eq(act(organiser, ACTION_RESTORE), "confirmed");
}

START_TEST(one_side_alone_never_gets_a_result_confirmed)
{
    const Actor side[] = {ann_organising, ally};
    for (int trial = 0; trial < 300; trial++) {
        report_as(side[trial % 2]);
        for (size_t step = 1; step < COUNT_OF(history); step++) {
            Actor actor = side[seeded_between(0, 1)];
            const char *left = act(actor, (BattleAction)seeded_between(0, ACTION_RESTORE));
            ck_assert_str_ne(left, "confirmed");
        }
    }
}

TESTS("battle", a_players_report_waits_for_an_answer, a_member_who_did_not_play_can_do_nothing,
      a_side_cannot_confirm_its_own_report, a_battle_with_no_results_is_open_whoever_reports_it,
      an_organisers_report_or_correction_is_confirmed_at_once,
      an_organisers_own_game_waits_for_an_opponent_with_an_account,
      only_an_organisers_game_against_guests_is_confirmed_at_once,
      an_organiser_cannot_write_themselves_out_of_a_defeat,
      a_players_correction_needs_the_other_side_to_confirm_again,
      a_dispute_is_dropped_only_by_its_raiser_or_an_organiser,
      an_organiser_cannot_rule_on_a_dispute_in_their_own_game,
      a_player_withdraws_and_restores_their_own_report,
      a_player_cannot_void_a_result_that_has_counted, correcting_a_report_gives_no_right_to_void_it,
      what_an_organiser_voids_only_an_organiser_restores,
      restoring_brings_back_the_status_before_the_void,
      one_side_alone_never_gets_a_result_confirmed)
