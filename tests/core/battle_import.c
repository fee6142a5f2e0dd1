/* Who the names in a sheet are, and which leagues its battles count for. */
#include "core/battle/import/leagues.h"
#include "core/battle/import/roll.h"
#include "tests/core/reports.h"
#include "tests/core/shorthand.h"

#define ANN_ID "00000000-0000-7000-8000-000000000001"
#define BOB_ID "00000000-0000-7000-8000-000000000002"
#define OTHER_BOB_ID "00000000-0000-7000-8000-000000000003"

static Roll *club(void)
{
    static const Person players[] = {{ANN_ID, "Ann"}, {BOB_ID, "Bob"}, {OTHER_BOB_ID, "BOB"}};
    return roll_new(arena, players, COUNT_OF(players));
}

static const char *by_line(const Error *error)
{
    Buffer lines = {.arena = arena};
    for (const Fault *fault = error ? error->faults : NULL; fault; fault = fault->next)
        buffer_add_text(&lines, text_format(arena, "%d %s\n", fault->line, fault->detail));
    return buffer_text(&lines);
}

static const Error *call(Roll *roll, int line, const char *sides)
{
    Error *error = NULL;
    roll_call(roll, reported(sides), line, &error);
    return error;
}

START_TEST(a_name_that_is_new_in_any_case_is_one_guest)
{
    Roll *roll = club();
    ck_assert_ptr_null(call(roll, 2, "ANN, Cy"));
    ck_assert_ptr_null(call(roll, 3, "cy, Di"));
    ck_assert_str_eq(roll_find(roll, "ANN")->id, ANN_ID);
    ck_assert_uint_eq(roll->guests_count, 2);
    ck_assert_str_eq(roll->guests[0]->name, "Cy");
    ck_assert_str_eq(roll->guests[1]->name, "Di");
}

START_TEST(a_name_that_two_players_share_is_asked_about_once)
{
    Roll *roll = club();
    const Error *error = call(roll, 2, "Ann, bob");
    ck_assert_str_eq(by_line(error),
                     "2 More than one of the club's players is called Bob. Say which is meant.\n");
    ck_assert_str_eq(error->faults->parameter, "name.bob");
    ck_assert_ptr_null(call(roll, 3, "Ann, Bob"));
    ck_assert_uint_eq(roll->shared_count, 1);
    ck_assert_str_eq(roll->shared->players->namesake->id, OTHER_BOB_ID);
}

START_TEST(a_name_can_be_read_as_an_id_or_as_another_name)
{
    Roll *roll = club();
    ck_assert_ptr_null(roll_rename(roll, "bob", OTHER_BOB_ID));
    ck_assert_ptr_null(roll_rename(roll, "Annie", " ann "));
    ck_assert_ptr_null(call(roll, 2, "Annie, Bob"));
    ck_assert_str_eq(roll_find(roll, "Bob")->id, OTHER_BOB_ID);
    ck_assert_str_eq(roll_find(roll, "Annie")->id, ANN_ID);
    ck_assert_uint_eq(roll->guests_count, 0);
}

START_TEST(renaming_cannot_set_a_player_against_themselves)
{
    Roll *roll = club();
    roll_rename(roll, "Annie", ANN_ID);
    ck_assert_str_eq(by_line(call(roll, 4, "Annie, Ann")),
                     "4 Ann would be in this battle twice, under two names.\n");
}

START_TEST(a_renaming_must_lead_to_one_person)
{
    static const char unfit[] = "Give a player's id, or a name of 1 to 200 characters on one line.";
    Roll *roll = club();
    ck_assert_str_eq(roll_rename(roll, "Cy", "\u200b"), unfit);
    ck_assert_str_eq(roll_rename(roll, "Cy", "Cy\nril"), unfit);
    ck_assert_str_eq(roll_rename(roll, "Cy", repeated("é", 201)), unfit);
    ck_assert_str_eq(roll_rename(roll, "Cy", "00000000-0000-7000-8000-000000000009"),
                     "This club has no such player.");
    ck_assert_ptr_null(roll_rename(roll, "Cy", repeated("é", 200)));
    ck_assert_str_eq(roll_rename(roll, "CY", "Ann"), "This name is given more than once.");
}

static const League leagues[] = {
    {"newer", "Winter Cup", "Saga"}, {"older", "Winter Cup", "Saga"}, {"open", "Ladder", "Saga"}};

START_TEST(a_battle_counts_for_the_newest_league_of_its_name_and_game)
{
    SheetBattle battles[] = {{2, {"SAGA"}, .campaign = "winter  cup"},
                             {3, {"Kings"}, .campaign = "Winter Cup"},
                             {4, {"Kings"}, .campaign = "Winter Cup"},
                             {5, {"Saga"}}};
    Error *warnings = NULL, *error = NULL;
    leagues_place(arena, (Leagues){leagues, COUNT_OF(leagues)},
                  &(BattleSheet){.battles = battles, COUNT_OF(battles)}, &warnings, &error);
    ck_assert_str_eq(battles[0].report.campaign, "newer");
    ck_assert(!battles[1].report.campaign && !battles[3].report.campaign && !error);
    ck_assert_str_eq(by_line(warnings), "3 The club has no open Kings league called Winter Cup, so "
                                        "those battles count for no league.\n");
}

START_TEST(the_league_for_the_whole_sheet_takes_only_its_own_game)
{
    SheetBattle battles[] = {
        {2, {"Saga"}}, {3, {"Kings"}}, {4, {"Saga"}, .campaign = "Winter Cup"}};
    Error *warnings = NULL, *error = NULL;
    leagues_place(arena, (Leagues){leagues, COUNT_OF(leagues), &leagues[2]},
                  &(BattleSheet){.battles = battles, COUNT_OF(battles)}, &warnings, &error);
    ck_assert_str_eq(battles[0].report.campaign, "open");
    ck_assert_str_eq(battles[2].report.campaign, "newer");
    ck_assert_str_eq(by_line(error), "3 The battles of Ladder are games of Saga.\n");
    ck_assert_ptr_null(warnings);
}

TESTS("battle import", a_name_that_is_new_in_any_case_is_one_guest,
      a_name_that_two_players_share_is_asked_about_once,
      a_name_can_be_read_as_an_id_or_as_another_name,
      renaming_cannot_set_a_player_against_themselves, a_renaming_must_lead_to_one_person,
      a_battle_counts_for_the_newest_league_of_its_name_and_game,
      the_league_for_the_whole_sheet_takes_only_its_own_game)
