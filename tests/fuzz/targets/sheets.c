/* A spreadsheet, as CSV or XLSX. The first line is a rule system's id, if it is a catalogue, or
 * else the options for importing battles: "game&date_order=day_first&score1=#3". */
#include "core/army/starters.h"
#include "core/formats/battle_sheet/names.h"
#include "core/formats/catalogue_sheet.h"
#include "core/rulesets/registry.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/target.h"

#include <math.h>
#include <string.h>

static BattleSheetOptions options_of(Bytes line)
{
    ColumnMapping *mappings = ARENA_NEW(arena, ColumnMapping, line.length);
    BattleSheetOptions options = {.mappings = mappings};
    while (line.length) {
        Bytes rest = take_until(&line, '&');
        const char *name = as_text(take_until(&rest, '=')), *value = as_text(rest);
        if (text_equal(name, "game"))
            options.game = "Saga";
        else if (text_equal(name, "worksheet"))
            options.worksheet = *value ? value : NULL;
        else if (text_equal(name, "date_order"))
            options.date_order = *value == 'd' ? DATE_ORDER_DAY_FIRST : DATE_ORDER_MONTH_FIRST;
        else if (text_equal(name, "skip_unplayed"))
            options.skip_unplayed = true;
        else
            mappings[options.mappings_count++] = (ColumnMapping){name, value};
    }
    return options;
}

static void assert_cells_sound(const Worksheet *worksheet)
{
    ck_assert_uint_gt(worksheet->rows_count, 0);
    for (size_t i = 0; i < worksheet->rows_count; i++) {
        const Row *row = &worksheet->rows[i];
        ck_assert_int_gt(row->line, 0);
        assert_readable(row->cells[row->cells_count - 1].text);
        for (size_t k = 0; k < row->cells_count; k++)
            ck_assert(text_is_utf8(row->cells[k].text, strlen(row->cells[k].text)));
    }
}

/* An import stores it by COPY, with no further check. So it must be one that the API would take. */
static void assert_reportable(const Report *read)
{
    Report *report = report_copy(arena, read);
    Error *error = NULL;
    report_validate(arena, report, &error);
    ck_assert_msg(!error, "%s", faults_of(error));
    int players = 0;
    for (Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        ck_assert(isfinite(side->score.value));
        for (size_t i = 0; i < side->participants_count; i++) {
            const char **player = &side->participants[i].player;
            assert_readable(text_key(arena, *player));
            ck_assert_uint_le(text_length(*player), LONGEST_PLAYER_NAME);
            *player = text_format(arena, "00000000-0000-7000-8000-%012d", players++);
        }
    }
    const char *json = spec_canonical(arena, &report_spec, report);
    spec_decode(arena, &report_spec, parsed(json), "", &error);
    ck_assert_msg(!error, "%s\n%s", json, faults_of(error));
}

static void try_battles(BattleSheetOptions options, Bytes file)
{
    Spreadsheet spreadsheet;
    const Error *error = spreadsheet_read(arena, file.bytes, file.length, &spreadsheet);
    if (error) {
        assert_explained(error);
        return;
    }
    for (size_t i = 0; i < spreadsheet.worksheets_count; i++)
        assert_cells_sound(&spreadsheet.worksheets[i]);

    BattleSheet sheet;
    error = battle_sheet_read(arena, &spreadsheet, &options, &sheet);
    if (error)
        assert_explained(error);
    assert_faults_readable(sheet.warnings);
    for (size_t i = 0; i < sheet.battles_count; i++)
        assert_reportable(&sheet.battles[i].report);
    SimilarNames similar = similar_names(arena, &sheet, (const char *[]){"Ann Lee", "Bobb"}, 2);
    for (size_t i = 0; i < similar.count; i++)
        ck_assert_str_ne(similar.items[i].name, similar.items[i].like);
}

static void try_catalogue(const Ruleset *ruleset, Bytes file)
{
    CatalogueReading reading;
    const Error *error = catalogue_from_spreadsheet(arena, ruleset, file, &reading);
    if (error) {
        assert_explained(error);
        return;
    }
    assert_faults_readable(reading.warnings);
    ck_assert_str_eq(faults_of(catalogue_complete(arena, &reading.catalogue)), "");
    assert_catalogue_travels(&reading.catalogue);
}

static void try(Bytes input)
{
    Bytes line = take_until(&input, '\n');
    const Ruleset *ruleset = ruleset_for_list(as_text(line));
    if (ruleset && ruleset->list->unit.traits)
        try_catalogue(ruleset, as_file(input));
    else
        try_battles(options_of(line), as_file(input));
}

static const char workbook[] =
    "\fxl/workbook.xml\n<workbook xmlns:r='r'><workbookPr date1904='0'/>"
    "<sheet name='Games' r:id='a'/><sheet name='Old' state='hidden' r:id='a'/></workbook>"
    "\fxl/_rels/workbook.xml.rels\n<Relationships>"
    "<Relationship Id='a' Type='x/worksheet' Target='one.xml'/>"
    "<Relationship Id='b' Type='x/sharedStrings' Target='/xl/strings.xml'/>"
    "<Relationship Id='c' Type='x/styles' Target='styles.xml'/></Relationships>"
    "\fxl/strings.xml\n<sst><si><t>Date</t></si><si><t>Winner</t></si>"
    "<si><r><t>Los</t></r><r><t>_x0065_r</t></r><rPh><t>x</t></rPh></si></sst>"
    "\fxl/styles.xml\n<s><numFmts><numFmt numFmtId='164' formatCode='[$-809]dd\\ \"of\" mmm'/>"
    "</numFmts><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='9'/></cellXfs></s>"
    "\fxl/one.xml\n<w><row r='1'><c t='s'><v>0</v></c><c r='B1' t='s'><v>1</v></c>"
    "<c t='s'><v>2</v></c></row><row><c s='1'><v>46095.5</v></c><c t='str'><v>Ann</v></c>"
    "<c t='inlineStr'><is><t>Bob</t></is></c><c s='2'><v>0.07</v></c><c "
    "t='b'><v>1</v></c></row></w>";

static void sow_battles(void)
{
    SEEDS(
        "\nDate,Game,Player 1,Faction 1,Score 1,Player 2,Faction 2,Score 2,Winner,Notes\n"
        "14/03/2026,Saga,Ann Lee,Danes,12,Bob,Scots,4,Ann Lee,\"A \"\"close\"\"\nthing\"\n"
        "2/3/26,Saga,Ann Le,Danes,\"1,5\",Cy & Di,Scots,1.5,draw,\nTotal,,,,13,,,5",
        "game\nBattle;Side;Player;Result;VP\n1;A;Ann;W;3\n1;A;Cy;W;3\n1;B;Bob;L;1\n"
        "2;A;Bob;D;\n2;B;BYE;D;",
        "game&date_order=d\nDate\tPlayer\tOpponent\tResult\tScore\n1.2.2026\tAnn\tBob\tWin\t"
        "20-5\n1.2.2026\tBob\tAnn\tLoss\t5-20",
        "game\nsep=|\nLeague night\nWinner|Loser|Winning army|Winner score|Loser score|Draw\n"
        "14 March 2026\nAnn|Bob|Danes|10|2|\nBob|Cy|Scots|3|3|x",
        "game&skip_unplayed\nRound,Table,White,Black,Result,Points 1,Points 2\n"
        "1,1,Ann,Bob,1-0,1000,1000\n1,2,Cy,Di,½-½,2000,2000\n2,1,Ann,Cy,TBD,1000,1000",
        "game&score1=#6&title=\nDay,Month,Year,Home,Away,A,Outcome,Status,League\n"
        "14,Mar,2026,Ann,Bob,3,1,confirmed,Cup\n15,3,26,Bob,Cy,1,2,disputed,Cup",
        "\ndate,game,title,scenario,player1,faction1,score1,result1,army1,player2,faction2,score2,"
        "result2,army2,status,club,campaign,story,id\n2026-03-14,Saga,'=A,,\"Ann\nCy\",\"-"
        "\nDanes\","
        "3,win,,Bob,,1,loss,,confirmed,Hall,,,00000000-0000-7000-8000-000000000001",
        text_format(arena, "game&worksheet=Games\n%s", workbook));
    Buffer zip = {.arena = arena};
    Bytes file = as_file(bytes_of(workbook));
    buffer_add_text(&zip, "game\n");
    buffer_add(&zip, file.bytes, file.length);
    seed((Bytes){zip.bytes, zip.length});
}

static void sow(void)
{
    sow_battles();
    SEEDS("plain\nName,Points,Models,Limit\nCore\nPikes,60 pts,10,0-2\nTotal,60");
    for (size_t i = 0; i < catalogue_files.count; i++) {
        const Catalogue *starter =
            &starter_read(arena, &catalogue_files.files[i], &(const Error *){NULL})->catalogue;
        seed(bytes_of(text_format(arena, "%s\n%s", starter->ruleset,
                                  catalogue_to_csv(arena, starter).bytes)));
    }
}

const Target sheets_target = {"sheets", BULK_MEMORY, try, sow};
