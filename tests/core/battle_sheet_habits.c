#include "tests/core/battle_sheets.h"

#include <string.h>

static const char *mapped(const char *role, const char *header, const char *csv)
{
    ColumnMapping mapping = {role, header};
    return battles_with((BattleSheetOptions){.mappings = &mapping, .mappings_count = 1}, csv);
}

static const char *parameter_asked_by(const char *csv)
{
    Spreadsheet spreadsheet = spreadsheet_of(csv);
    BattleSheet sheet;
    const Error *error =
        battle_sheet_read(arena, &spreadsheet, &(BattleSheetOptions){.game = "Go"}, &sheet);
    ck_assert(error && error->faults->parameter);
    ck_assert_ptr_null(strstr(error->faults->detail, error->faults->parameter));
    return error->faults->parameter;
}

START_TEST(army_sizes_are_not_scores_unless_mapped)
{
    const char *csv = "P1,Points 1,P2,Points 2,Winner\nIda,1000,Joe,985,Joe\nIda,500,Kit,750,Ida";
    ASSERT_READS(csv, "Ida loss v Joe win; Ida win v Kit loss");
    assert_has(warnings_of(csv), "“Points 1”, “Points 2” look like the sizes of armies");
    assert_has(mapped("score1", "Points 1", csv), "Ida 1000 loss");
    assert_has(battles_of("P1,Pts,P2,Pts\nIda,1498,Joe,1500"), "!1 No column says who won");
    ASSERT_READS("P1,Pts,P2,Pts\nIda,1320,Joe,415", "Ida 1320 win v Joe 415 loss");
    ASSERT_READS("P1,VP,P2,VP\nIda,1000,Joe,950", "Ida 1000 win v Joe 950 loss");
}

START_TEST(scores_wait_for_a_column_that_may_name_the_winner)
{
    const char *csv = "P1,P2,VP 1,VP 2,Overall winner\nIda,Joe,2,1,Joe\nIda,Joe,2,1,Joe";
    assert_has(battles_of(csv), "!1 “Overall winner” may say who won");
    ck_assert_str_eq(parameter_asked_by(csv), "column.winner");
    assert_has(mapped("winner", "", csv), "Ida 2 win");
    assert_has(mapped("winner", "Overall winner", csv), "Ida 2 loss");
}

START_TEST(the_winners_columns_go_to_whoever_won)
{
    ASSERT_READS("P1,Army 1,P2,Army 2,Winning faction\nIda,Elves,Joe,Orcs,orcs\nIda,,Joe,,Draw",
                 "Ida(Elves) loss v Joe(Orcs) win; Ida draw v Joe draw");
    assert_has(battles_of("P1,Army 1,P2,Army 2,Winning army\nIda,Orcs,Joe,Orcs,Orcs"),
               "!2 The winning faction");
    ASSERT_READS("P1,P2,Winner,Winner VP,Loser VP,Winning army,Losing "
                 "army\nIda,Joe,Joe,9,2,Orcs,Elves\nIda,Joe,draw,4,4",
                 "Ida(Elves) 2 loss v Joe(Orcs) 9 win; Ida 4 draw v Joe 4 draw");
    assert_has(battles_of("P1,Army 1,P2,Winner,Winning army\nIda,Elves,Joe,Ida,Orcs"),
               "!2 “Ida” is given both");
    assert_has(warnings_of("P1,P2,Winner,Winner VP,Loser VP\nIda,Joe,draw,5,4"),
               "2 This battle has no single winner");
}

START_TEST(a_score_that_is_always_higher_first_is_the_winners)
{
    ASSERT_READS("P1,P2,Winner,Score\nIda,Joe,Ida,7-1\nIda,Joe,Joe,9-2",
                 "Ida 7 win v Joe 1 loss; Ida 2 loss v Joe 9 win");
    assert_has(battles_of("P1,P2,Winner,Score\nIda,Joe,,7-1\nIda,Joe,Joe,9-2"),
               "!2 The scores in this sheet");
}

START_TEST(dates_may_be_in_subheadings_or_three_columns)
{
    ASSERT_READS(
        "P1,P2,Winner\n23/05/2023\nRound 1\nIda,Joe,Ida\n01/06/2023\nIda,Kit,Kit\nRound "
        "3\nJoe,Kit,Joe",
        "2023-05-23 Ida win v Joe loss; 2023-06-01 Ida loss v Kit win; Joe win v Kit loss");
    ASSERT_READS("Month,Day,Year,P1,P2,Winner\n5,4,23,Ida,Joe,Ida\nJune,1,2023,Ida,Joe,Ida",
                 "2023-05-04 Ida win v Joe loss; 2023-06-01 Ida win v Joe loss");
    assert_has(battles_of("Day,Month,Year,P1,P2,Winner\n5,13,2023,Ida,Joe,Ida"), "!2");
}

START_TEST(blank_and_far_off_dates_are_pointed_out)
{
    const char *csv = "Date,P1,P2,Winner\n2203-05-23,Ida,Joe,Ida\n,Ida,Kit,Ida\n,Joe,Kit,Joe";
    assert_has(battles_of(csv), "; Ida win v Kit loss");
    assert_has(warnings_of(csv), "2 The date 2203-05-23 is after 2100");
    assert_has(warnings_of(csv), "3 2 battles, of which this is the first, have no date");
    ck_assert_str_eq(warnings_of("Date,P1,P2,Winner\n,Ida,Joe,Ida"), "");
}

START_TEST(a_log_kept_from_both_ends_is_joined)
{
    const char *log = "Player,Army,Opponent,Result,VP\nIda,Elves,Joe,W,9\nJoe,Orcs,Ida,L,2";
    ASSERT_READS(log, "Ida(Elves) 9 win v Joe(Orcs) 2 loss");
    assert_has(warnings_of(log), "3 This is line 2 from the other player's end");
    const char *const apart[] = {
        "P1,P2,Result\nIda,Joe,W\nJoe,Ida,L",
        "Challenger,Challenged,Result\nIda,Joe,W\nJoe,Ida,L",
        "Player,Opponent,Result\nIda,Joe,W\nIda,Joe,W",
        "Player,Opponent,Result,Game\nIda,Joe,W,Saga\nJoe,Ida,L,Go",
        "Player,Opponent,Result,Mission\nIda,Joe,W,Raid\nJoe,Ida,L,Siege",
    };
    for (size_t i = 0; i < COUNT_OF(apart); i++)
        ck_assert_uint_eq(sheet_of(apart[i]).battles_count, 2);
}

START_TEST(forms_touchdowns_and_doubles_are_read)
{
    ASSERT_READS("Your name,Your opponent,Your score,Opponent's score\nIda,Joe,9,2",
                 "Ida 9 win v Joe 2 loss");
    ASSERT_READS("Home,Home TD,Away TD,Away\nIda,0,1,Joe", "Ida 0 loss v Joe 1 win");
    ASSERT_READS("Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player "
                 "2,Winner\nIda,Joe,Kit,Lu,Team 2\nIda,,Kit,Lu,Ida",
                 "Ida+Joe loss v Kit+Lu win; Ida win v Kit+Lu loss");
}

START_TEST(the_whole_column_decides_what_a_mark_means)
{
    const char *const marks[] = {"HDA", "310", "VND", "VDL"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        ASSERT_READS(text_format(arena, "P1,P2,Result\nIda,Joe,%c\nIda,Joe,%c\nIda,Joe,%c",
                                 marks[i][0], marks[i][1], marks[i][2]),
                     "Ida win v Joe loss; Ida draw v Joe draw; Ida loss v Joe win");
    assert_has(battles_of("P1,P2,Result\nIda,Joe,A\nIda,Joe,D"), "!2 “A” could be");
    ASSERT_READS("Player A,Player B,Result\nIda,Joe,A", "Ida win v Joe loss");
    ASSERT_READS("P1,P2,Result\nIda,Joe,A\nIda,Joe,B", "Ida win v Joe loss; Ida loss v Joe win");
}

START_TEST(a_placeholder_is_not_a_player)
{
    const char *csv = "P1,P2,Winner\nIda,No-show,Ida\nTBC,tbc,\nIda,Joe,Ida";
    assert_has(battles_of(csv), "!2 “No-show” is not a player");
    ck_assert_str_eq(parameter_asked_by(csv), "skip_unplayed");
    ck_assert_str_eq(battles_with((BattleSheetOptions){.skip_unplayed = true}, csv),
                     "Ida win v Joe loss");
}

START_TEST(a_name_that_joins_two_players_is_pointed_out)
{
    assert_has(warnings_of("P1,P2,Result\nIda & Joe,Kit,W\nIda,Joe,W"),
               "2 “Ida & Joe” is read as one player");
    ck_assert_str_eq(warnings_of("P1,P2,Result\nIda / Joe,Kit,W\nIda,Kit,W"), "");
}

START_TEST(a_fault_keeps_its_parameter_out_of_its_words)
{
    ck_assert_str_eq(parameter_asked_by("P1,P2,Winner\nIda,Joe,"), "skip_unplayed");
    ck_assert_str_eq(parameter_asked_by("Us,Them\nIda,Joe"), "column.player1");
    ck_assert_str_eq(parameter_asked_by("Date,P1,P2,Winner\n1/2/2023,Ida,Joe,Ida"), "date_order");
}

TESTS("battle sheet habits", army_sizes_are_not_scores_unless_mapped,
      scores_wait_for_a_column_that_may_name_the_winner, the_winners_columns_go_to_whoever_won,
      a_score_that_is_always_higher_first_is_the_winners,
      dates_may_be_in_subheadings_or_three_columns, blank_and_far_off_dates_are_pointed_out,
      a_log_kept_from_both_ends_is_joined, forms_touchdowns_and_doubles_are_read,
      the_whole_column_decides_what_a_mark_means, a_placeholder_is_not_a_player,
      a_name_that_joins_two_players_is_pointed_out, a_fault_keeps_its_parameter_out_of_its_words)
