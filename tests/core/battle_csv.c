#include "core/formats/battle_csv.h"
#include "core/formats/battle_sheet/battle_sheet.h"
#include "tests/core/shorthand.h"

static const char battle[] =
    "{'played_on':'2026-03-14','game':'Saga','title':'=Ford, at dawn','status':'disputed',"
    "'club_name':'Hall','id':'00000000-0000-7000-8000-000000000001','sides':["
    "{'result':'win','score':12.5,'participants':[{'name':'Ann'},{'name':'Cy','faction':'Danes'}]},"
    "{'result':'loss','participants':[{'name':'Bob','army_name':'Host'}]}]}";

static Buffer exported(int sides)
{
    CsvWriter csv = csv_start(arena);
    battle_csv_header(&csv, sides);
    battle_csv_row(&csv, parsed(quoted(battle)), sides);
    return csv.out;
}

START_TEST(allies_have_a_line_each_in_their_sides_cells)
{
    ck_assert_str_eq(exported(2).bytes,
                     "\ufeffdate,game,title,scenario,player1,faction1,score1,result1,army1,"
                     "player2,faction2,score2,result2,army2,status,club,campaign,story,id\r\n"
                     "2026-03-14,Saga,\"'=Ford, at dawn\",,\"Ann\nCy\",\"'-\nDanes\",12.5,win,,"
                     "Bob,,,loss,Host,disputed,Hall,,,00000000-0000-7000-8000-000000000001\r\n");
}

START_TEST(an_import_reads_it_back_though_it_has_room_for_more_sides)
{
    Buffer file = exported(3);
    Spreadsheet spreadsheet;
    BattleSheet sheet;
    ck_assert_ptr_null(spreadsheet_read(arena, file.bytes, file.length, &spreadsheet));
    ck_assert_ptr_null(battle_sheet_read(arena, &spreadsheet, &(BattleSheetOptions){0}, &sheet));
    const Report *report = &sheet.battles->report;
    ck_assert_int_eq(sheet.battles->status, STATUS_DISPUTED);
    ck_assert_str_eq(report->title, "=Ford, at dawn");
    ck_assert_uint_eq(report->sides_count, 2);
    ck_assert_double_eq(report_side_of(report, "Cy")->score.value, 12.5);
    ck_assert_ptr_null(report_participant(report, "Ann")->faction);
    ck_assert_str_eq(report_participant(report, "Cy")->faction, "Danes");
}

TESTS("battle csv", allies_have_a_line_each_in_their_sides_cells,
      an_import_reads_it_back_though_it_has_room_for_more_sides)
