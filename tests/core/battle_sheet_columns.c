#include "tests/core/battle_sheets.h"

START_TEST(sides_are_found_under_their_usual_headers)
{
    const char *const headers[] = {
        "player1,faction1,score1,player2,faction2,score2",
        " PLAYER 1 ,Army 1,VP 1,Player 2,Army 2,VP 2",
        "P1,P1 Faction,P1 VPs,P2,P2 Faction,P2 VPs",
        "Player A,Army A,Score A,Player B,Army B,Score B",
        "Player One,Player One's Army,Player One VP,Player Two,Player Two's Army,Player Two VP",
        "player_1_name,player_1_race,player_1_points,player_2_name,player_2_race,player_2_points",
        "HomeTeam,HomeRace,HomeScore,AwayTeam,AwayRace,AwayScore",
        "Attacker,Attacking Army,Attacker VP,Defender,Defending Army,Defender VP",
        "Player,Faction,Score,Opponent,Opponent Faction,Opponent Score",
        "Name,My Army,VP For,Opponent,Opp. Army,VP Against",
        "Player,Army,Score,Player,Army,Score",
        "Player A,Side A,VP A,Player B,Side B,VP B",
        "Player 1,Army,VP,Player 2,Army,VP",
        "Player #1,Faction (P1),Score 1 (0-100),Player #2,Faction (P2),Score 2 (0-100)",
        "Winner,Winning Faction,Winner Score,Loser,Losing Faction,Loser Score",
        "Spieler 1,Armee 1,Punkte 1,Spieler 2,Armee 2,Punkte 2",
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        ASSERT_READS(text_format(arena, "%s\nAnn,Elves,12,Bob,Orcs,4", headers[i]),
                     "Ann(Elves) 12 win v Bob(Orcs) 4 loss");
}

START_TEST(headers_that_mislead_are_not_followed)
{
    ASSERT_READS("Points 1,VP 1,P1,P2,VP 2,Points 2\n990,9,Ann,Bob,3,1000",
                 "Ann 9 win v Bob 3 loss");
    ASSERT_READS("P1,P2,Points,Winner\nAnn,Bob,2000,Bob", "Ann loss v Bob win");
    ASSERT_READS("P1,P2,Attacker,Winner,Winner VP\nAnn,Bob,Bob,Bob,9", "Ann loss v Bob 9 win");
    ASSERT_READS("Player 2,Army,Player 1,Army,Winner\nBob,Orcs,Ann,Elves,Ann",
                 "Ann(Elves) win v Bob(Orcs) loss");
    ck_assert_str_eq(sheet_of("Game,P1,P2,Winner\n1,Ann,Bob,Ann").battles[0].report.game, "Chess");
    ck_assert_str_eq(sheet_of("Game,P1,P2,Winner\n1830,Ann,Bob,Ann").battles[0].report.game,
                     "1830");
    assert_has(warnings_of("P1,P2,Winner,Status,Venue\nAnn,Bob,Ann,paid,Hall"),
               "1 These columns are not read: “Status”, “Venue”.");
}

START_TEST(the_header_may_be_under_titles_or_span_two_rows)
{
    ASSERT_READS("Winter league,,\nOrganiser,Ann,\n\nP1,P2,Winner\nAnn,Bob,Ann",
                 "Ann win v Bob loss");
    ASSERT_READS("Date,Player 1,,Player 2,\n,Name,VP,Name,VP\n2024-03-14,Ann,1,Bob,2",
                 "2024-03-14 Ann 1 loss v Bob 2 win");
    ASSERT_READS("Date,Winner,,Loser,\n,Name,Army,Name,Army\n2024-03-14,Ann,Elves,Bob,Orcs",
                 "2024-03-14 Ann(Elves) win v Bob(Orcs) loss");
}

START_TEST(a_mapping_overrules_a_guess)
{
    const ColumnMapping mappings[] = {{"player1", "us"},
                                      {"player2", "#2"},
                                      {"score1", "Ours"},
                                      {"score2", "Theirs"},
                                      {"winner", ""}};
    BattleSheetOptions options = {.mappings = mappings, .mappings_count = COUNT_OF(mappings)};
    ck_assert_str_eq(battles_with(options, "Us,Them,Ours,Theirs,Winner\nAnn,Bob,1,2,Ann"),
                     "Ann 1 loss v Bob 2 win");
    assert_has(battles_with(options, "Us,Them,Ours,Winner\nAnn,Bob,1,Ann"),
               "No column is headed “Theirs”");
    options.mappings = &(ColumnMapping){"score0", "P1"};
    options.mappings_count = 1;
    assert_has(battles_with(options, "P1,P2,Winner\nAnn,Bob,Ann"), "No column has this role");
}

START_TEST(a_sheet_that_cannot_be_read_is_still_described)
{
    Spreadsheet spreadsheet = spreadsheet_of("League,\nDate,Us,Us\n2024-03-14,Ann,Bob");
    BattleSheet sheet;
    const Error *error = battle_sheet_read(arena, &spreadsheet, &(BattleSheetOptions){0}, &sheet);
    assert_has(error->detail, "Line 2: The players' columns were not found");
    ck_assert_uint_eq(sheet.columns_count, 3);
    ck_assert_str_eq(sheet.columns[0].role, "date");
    ck_assert_str_eq(sheet.columns[2].reference, "#3");
    ck_assert_str_eq(sheet.columns[2].samples[0], "Bob");
}

START_TEST(what_the_whole_sheet_lacks_is_one_fault)
{
    Spreadsheet spreadsheet = spreadsheet_of("P1,P2,Winner\nAnn,Bob,Ann\nAnn,Bob,Bob");
    BattleSheet sheet;
    const Error *error = battle_sheet_read(arena, &spreadsheet, &(BattleSheetOptions){0}, &sheet);
    ck_assert_str_eq(error->faults->parameter, "game");
    ck_assert_ptr_null(error->faults->next);
    assert_has(battles_of("P1,P2\nAnn,Bob"), "!1 No column says who won");
    assert_has(battles_of("Player,Won,Lost\nAnn,3,1"), "!1 There is one column of players");
}

START_TEST(the_first_worksheet_with_results_is_read)
{
    Worksheet worksheets[] = {
        spreadsheet_of("Player,Played,Points\nAnn,1,3").worksheets[0],
        spreadsheet_of("P1,P2,Winner\nAnn,Bob,Ann").worksheets[0],
        spreadsheet_of("P1,P2,Winner\nCy,Di,Di").worksheets[0],
    };
    worksheets[0].name = "Table";
    worksheets[1].name = "Spring";
    worksheets[2].name = "Autumn";
    Spreadsheet spreadsheet = {worksheets, COUNT_OF(worksheets)};
    BattleSheetOptions options = {.game = "Chess"};
    BattleSheet sheet;
    ck_assert_ptr_null(battle_sheet_read(arena, &spreadsheet, &options, &sheet));
    ck_assert_str_eq(sheet.worksheet, "Spring");
    assert_has(sheet.warnings->detail, "“Autumn” has results too");
    options.worksheet = "autumn";
    ck_assert_ptr_null(battle_sheet_read(arena, &spreadsheet, &options, &sheet));
    ck_assert_str_eq(sheet.worksheet, "Autumn");
    options.worksheet = "Winter";
    ck_assert_str_eq(battle_sheet_read(arena, &spreadsheet, &options, &sheet)->faults->parameter,
                     "worksheet");
}

START_TEST(an_export_reads_back_without_a_warning)
{
    const char *csv =
        "date,game,title,scenario,player1,faction1,score1,result1,army1,player2,faction2,score2,"
        "result2,army2,player3,faction3,score3,result3,army3,status,club,campaign,story,id\n"
        "1815-06-18,40,Ford,Hold,\"Ann\nBye\",\"-\nOrcs\",1.234,win,Mine,Total,,950,loss,,,,,,,"
        "disputed,Ours,Spring,\"One\nTwo\",01900000-0000-7000-8000-000000000001\n"
        ",40,,,Ann,,3,,,Bye,,2,,,Cy,,1,,,open,Ours,,,01900000-0000-7000-8000-000000000002\n";
    ASSERT_READS(csv, "1815-06-18 Ann+Bye(Orcs) 1.234 win v Total 950 loss; Ann 3 v Bye 2 v Cy 1");
    BattleSheet sheet = sheet_of(csv);
    ck_assert_ptr_null(sheet.warnings);
    ck_assert_int_eq(sheet.battles[0].status, STATUS_DISPUTED);
    ck_assert_str_eq(sheet.battles[0].report.game, "40");
    ck_assert_str_eq(sheet.battles[0].campaign, "Spring");
    ck_assert_str_eq(sheet.battles[0].report.story, "One\nTwo");
    ck_assert_str_eq(sheet.battles[1].id, "01900000-0000-7000-8000-000000000002");
}

TESTS("battle sheet columns", sides_are_found_under_their_usual_headers,
      headers_that_mislead_are_not_followed, the_header_may_be_under_titles_or_span_two_rows,
      a_mapping_overrules_a_guess, a_sheet_that_cannot_be_read_is_still_described,
      what_the_whole_sheet_lacks_is_one_fault, the_first_worksheet_with_results_is_read,
      an_export_reads_back_without_a_warning)
