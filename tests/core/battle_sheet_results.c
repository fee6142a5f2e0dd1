#include "core/base/buffer.h"
#include "tests/core/battle_sheets.h"

static const char *under(const char *headers, const char *cells)
{
    return battles_of(
        text_format(arena, "P1;Army 1;P2;Army 2;%s\nAnn;Elves;Zoë;Orcs;%s", headers, cells));
}

static void assert_all(const char *header, const char *const *cells, const char *expected)
{
    for (; *cells; cells++)
        ck_assert_str_eq(under(header, *cells), expected);
}

#define CELLS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char won[] = "Ann(Elves) win v Zoë(Orcs) loss";
static const char drawn[] = "Ann(Elves) draw v Zoë(Orcs) draw";
static const char lost[] = "Ann(Elves) loss v Zoë(Orcs) win";

START_TEST(a_result_is_read_in_its_usual_spellings)
{
    assert_all("Result", CELLS("W", "won", "1", "Major Victory", "1-0", "ann", "Ann wins"), won);
    assert_all("Result", CELLS("D", "Tie", "0.5", "0,5", "½", "1/2", "½-½", "1/2-1/2"), drawn);
    assert_all("Result", CELLS("l", "minor defeat", "0", "0 – 1", "2", "P2 win", "Orcs"), lost);
    assert_all("Result 2", CELLS("W", "1"), lost);
    assert_all("Winner", CELLS("ZOË", "Zoe", "2", "Player 2", "B", "orcs", "Orcs victory"), lost);
    assert_all("Winner", CELLS("draw", "TIE"), drawn);
    ASSERT_READS("Home,Away,Result\nAnn,Bob,A", "Ann loss v Bob win");
    ASSERT_READS("Attacker,Defender,Winner\nAnn,Bob,defender", "Ann loss v Bob win");
    ASSERT_READS("P1,P2,Winner\nAnn,Drew,Drew", "Ann loss v Drew win");
}

START_TEST(winner_and_loser_may_be_the_only_players)
{
    ASSERT_READS("Winner,Loser,Draw?\nAnn,Bob,\nAnn,Bob,yes",
                 "Ann win v Bob loss; Ann draw v Bob draw");
    assert_has(battles_of("Winner,Loser\nDraw,Bob"), "!2 For a draw");
    assert_has(warnings_of("Winner,Loser,Score\nAnn,Bob,7-7"), "2 The scores are level");
}

START_TEST(scores_decide_only_when_nothing_else_does)
{
    ASSERT_READS("P1,P2,Score\nAnn,Bob,12-4\nAnn,Bob,3 : 3",
                 "Ann 12 win v Bob 4 loss; Ann 3 draw v Bob 3 draw");
    ASSERT_READS("P1,P2,Result\nAnn,Bob,1-0\nAnn,Bob,2-3",
                 "Ann 1 win v Bob 0 loss; Ann 2 loss v Bob 3 win");
    ASSERT_READS("P1,P2,P3,VP1,VP2,VP3\nAnn,Bob,Cy,5,5,-1\nAnn,Bob,,1,2,",
                 "Ann 5 draw v Bob 5 draw v Cy -1 loss; Ann 1 loss v Bob 2 win");
    assert_has(warnings_of("P1,P2,Score,Winner\nAnn,Bob,12-4,Bob\nAnn,Bob,1-2,Bob"),
               "2 The winner has a lower score");
    assert_has(warnings_of("P1,P2,Score\nAnn,Bob,0-0"), "2 The scores are all 0");
    assert_has(battles_of("P1,P2,Score\nAnn,Bob,12-Apr"),
               "!2 The spreadsheet has made this score a date");
}

START_TEST(all_the_scores_decide_what_a_mark_means)
{
    ASSERT_READS("P1;P2;VP1;VP2\nAnn;Bob;1,234;2,5", "Ann 1.234 loss v Bob 2.5 win");
    ASSERT_READS("P1;P2;VP1;VP2\nAnn;Bob;1,234;2.5", "Ann 1234 win v Bob 2.5 loss");
    ASSERT_READS("P1;P2;VP1;VP2\nAnn;Bob;1.234;950", "Ann 1234 win v Bob 950 loss");
    ASSERT_READS("P1;P2;VP1;VP2\nAnn;Bob;2½;10 pts", "Ann 2.5 loss v Bob 10 win");
    assert_has(battles_of("P1;P2;VP1;VP2\nAnn;Bob;1,234;2"), "could be 1234 or 1.234");
}

START_TEST(what_cannot_be_true_is_a_fault)
{
    assert_has(under("Winner", "Cy"), "!2 The winner, “Cy”, is not one side");
    assert_has(under("Winner;Result 1", "Ann;L"), "!2 “Ann” is given both a loss and a win");
    assert_has(under("Result 1;Result 2", "W;W"), "!2 These results cannot all be true");
    assert_has(under("Result 1;Result 2", "W;D"), "A side cannot draw alone");
    assert_has(under("Result", "maybe"), "!2 “maybe” is not a result");
    assert_has(under("Result", "2\nAnn;;Bob;;0"), "!3 “0” could be a side or a number of points");
    assert_has(under("VP 1;VP 2", "2000000000;1"), "a billion at most");
    assert_has(under("Winner;Title", text_format(arena, "Ann;%s", repeated("é", 201))),
               "Shorten it to 200");
    assert_has(under("Winner;Mission", "Ann;a\x7fz"), "control character");
    assert_has(battles_of("P1,P2,Result\nAnn,ANN,W"), "!2 “ANN” is in this battle twice");
    assert_has(battles_of("P1,P2,Result\nAnn,,W"), "!2 Side 2 has no player");
    assert_has(battles_of("P1,Army 1,P2,Army 2,Winner\nAnn,Orcs,Bob,Orcs,Orcs"), "not one side");
    assert_has(battles_of("P1,P2,P3,P4,Winner\nAnn,Bob,Cy,Di,Team 1"), "not one side");
    assert_has(battles_of("Attacker,Defender,Winner\nAnn,Bob,D"), "not one side");
    assert_has(battles_of("Attacker,Defender,Result\nAnn,Bob,A\nAnn,Bob,D"), "!2");
}

START_TEST(a_game_with_no_result_is_skipped_only_on_request)
{
    const char *csv = "P1,P2,VP 1,VP 2,Winner\nAnn,Bob,,,Ann\nAnn,Cy,3,,TBD";
    assert_has(battles_of(csv), "!3 This battle has no result");
    ck_assert_str_eq(battles_with((BattleSheetOptions){.skip_unplayed = true}, csv),
                     "Ann win v Bob loss");
}

START_TEST(rows_that_are_not_games_are_skipped)
{
    const char *csv =
        "P1,P2,VP 1,VP 2\nRound 1\nAnn,Bob,2,1\nCy,(BYE),2,0\np1,p2,VP 1,VP 2\n,,0,0\nTotal,,4,1";
    ASSERT_READS(csv, "Ann 2 win v Bob 1 loss");
    const char *const reasons[] = {"only one cell", "a bye", "repeats the header", "no players",
                                   "totals"};
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        assert_has(warnings_of(csv), reasons[i]);
    assert_has(warnings_of("P1,P2,Winner,Status\nAnn,Bob,Ann,void"), "its battle is void");
}

START_TEST(allies_share_a_cell_by_lines)
{
    ASSERT_READS("P1,Army 1,P2,Winner\n\"Ann\r\nBob\",\"Elves\n-\",Cy & Di,Bob",
                 "Ann(Elves)+Bob win v Cy & Di loss");
    assert_has(battles_of("P1,Army 1,P2,Winner\nAnn,\"Elves\nOrcs\",Cy,Cy"),
               "2 lines, for 1 player");
}

START_TEST(rows_of_participants_are_joined)
{
    const char *two = "Ann 3 win v Bob 1 loss; Ann 0 loss v Cy 2 win";
    ASSERT_READS("Game,Player,VP\n1,Ann,3\n2,Ann,0\n1,Bob,1\n2,Cy,2", two);
    ASSERT_READS("Round,Table,Name,VP\n1,1,Ann,3\n1,1,Bob,1\n2,1,Ann,0\n2,1,Cy,2", two);
    ASSERT_READS("Table,Name,VP\n1,Ann,3\n1,Bob,1\nRound 2\n1,Ann,0\n1,Cy,2", two);
    ASSERT_READS("Match #,Player,VP\n1,Ann,3\n,Bob,1\n2,Ann,0\n,Cy,2", two);
    ASSERT_READS("ID,Team,Player,Winner\n7,Red,Ann,Red\n7,Blue,Cy,Red\n7,red,Bob,Red",
                 "Ann+Bob win v Cy loss");
    ASSERT_READS("Game,Player,VP\n1,Ann,3\n1,Bob,1\n2,Cy,3\n2,BYE,0", "Ann 3 win v Bob 1 loss");
    ASSERT_READS("Battle,Player,Winner\nLodi,Ann,no\nLodi,Bob,yes", "Ann loss v Bob win");
    ASSERT_READS("Game,Player,Winner\n1,Ann,\n1,Bob,x", "Ann loss v Bob win");
    assert_has(battles_of("Game,Player,VP\n1,Ann,3\n2,Bob,1"),
               "!2 No other row with the same “Game”");
    assert_has(battles_of("Game,Player,VP\n1,Ann,3\n1,Bob,1\n,Cy,2"), "!4 Fill in “Game”");
    assert_has(battles_of("ID,Date,Player,VP\n1,2024-01-01,Ann,3\n1,2024-01-02,Bob,1"),
               "!3 The date is");
    assert_has(warnings_of("ID,Player,Result\n1,Ann,W\n1,Bob,W\n1,Cy,L"),
               "More than one side wins");
}

START_TEST(a_game_written_from_both_ends_is_not_silently_doubled)
{
    ASSERT_READS("Match ID,Player,Army,VP,Opponent\n1,Ann,Elves,3,Bob\n1,Bob,Orcs,1,Ann",
                 "Ann(Elves) 3 win v Bob(Orcs) 1 loss");
    ASSERT_READS("ID,Player,Opponent,Result\n1,Ann,Bob,W\n1,Bob,Ann,L", "Ann win v Bob loss");
    assert_has(battles_of("Match ID,Player,Opponent,Result\n1,Ann,Bob,W\n1,Bob,Ann,W"),
               "!3 “Ann” is given both");
    assert_has(
        warnings_of("Player,Opponent,Result\nAnn,Bob,W\nBob,Ann,L\nAnn,Cy,W\nAnn,Di,W\nCy,Di,W"),
        "3 This looks like line 2");
    ck_assert_str_eq(warnings_of("Player,Opponent,Result\nAnn,Bob,W\nBob,Ann,W"), "");
}

static const char *jumbled_sheet(void)
{
    static const char *const starts[] = {"P1;P2", "Player;Opponent", "Winner;Loser", "ID;Player"};
    static const char *const headers[] = {"P3",   "Winner", "Result", "Result 2", "Score",
                                          "VP 1", "VP 2",   "Army 1", "Team",     "Draw",
                                          "Date", "Round",  "Table",  "Status"};
    static const char *const cells[] = {"Ann", "Bob", "Cy",    "\"Di\nEd\"", "1", "2",
                                        "",    "",    "W",     "draw",       "-", "3-1",
                                        "½",   "BYE", "1,234", "3/4/24",     "x", "open"};
    Buffer csv = {.arena = arena};
    buffer_add_text(&csv, starts[seeded_between(0, COUNT_OF(starts) - 1)]);
    for (int column = 2; column < 5; column++)
        buffer_add_text(
            &csv, text_format(arena, ";%s", headers[seeded_between(0, COUNT_OF(headers) - 1)]));
    for (int cell = 0; cell < 100; cell++) {
        buffer_add_char(&csv, cell % 5 ? ';' : '\n');
        buffer_add_text(&csv, cells[seeded_between(0, cell % 5 < 2 ? 6 : COUNT_OF(cells) - 1)]);
    }
    return buffer_text(&csv);
}

START_TEST(whatever_the_cells_hold_the_battles_returned_are_valid)
{
    size_t battles = 0;
    for (int run = 0; run < 400; run++) {
        Spreadsheet spreadsheet = spreadsheet_of(jumbled_sheet());
        BattleSheet sheet;
        battle_sheet_read(arena, &spreadsheet, &(BattleSheetOptions){.game = "Go"}, &sheet);
        for (size_t i = 0; i < sheet.battles_count; i++, battles++) {
            const Report *report = &sheet.battles[i].report;
            Error *error = NULL;
            report_validate(arena, report, &error);
            ck_assert(!error && report->sides_count >= 2);
            ck_assert(report_has_results(report) == (sheet.battles[i].status != STATUS_OPEN));
        }
    }
    ck_assert_uint_gt(battles, 100);
}

TESTS("battle sheet results", whatever_the_cells_hold_the_battles_returned_are_valid,
      a_result_is_read_in_its_usual_spellings, winner_and_loser_may_be_the_only_players,
      scores_decide_only_when_nothing_else_does, all_the_scores_decide_what_a_mark_means,
      what_cannot_be_true_is_a_fault, a_game_with_no_result_is_skipped_only_on_request,
      rows_that_are_not_games_are_skipped, allies_share_a_cell_by_lines,
      rows_of_participants_are_joined, a_game_written_from_both_ends_is_not_silently_doubled)
