#include "db/battles.h"

#include "core/rulesets/registry.h"
#include "db/query.h"

#include <stdlib.h>

static const char *participant_rows(Arena *arena, const Report *report)
{
    JsonWriter json = jw_start(arena);
    jw_array(&json, NULL);
    for (size_t i = 0; i < report->sides_count; i++) {
        for (size_t place = 0; place < report->sides[i].participants_count; place++) {
            const Participant *participant = &report->sides[i].participants[place];
            jw_object(&json, NULL);
            jw_number(&json, "side", (double)i);
            jw_number(&json, "place", (double)place);
            jw_text(&json, "result", sql_choice(report->sides[i].result, result_names));
            if (report->sides[i].score.given)
                jw_number(&json, "score", report->sides[i].score.value);
            jw_text(&json, "player", participant->player);
            jw_text(&json, "faction", participant->faction);
            jw_text(&json, "faction_key", text_key(arena, participant->faction));
            jw_text(&json, "army", participant->army);
            if (participant->army)
                jw_number(&json, "army_revision", participant->army_revision);
            jw_end_object(&json);
        }
    }
    jw_end_array(&json);
    return jw_finish(&json);
}

const char *battle_words(Arena *arena, const Report *report)
{
    return text_words(arena, text_format(arena, "%s %s", report->title ? report->title : "",
                                         report->story ? report->story : ""));
}

/* The parameters of {{record_step}}, and of {{file_report}} with its battle's row. */
// clang-format off
#define STEP(step) \
    .status = battle_status_names[(step).status], .action = battle_action_names[(step).action], \
    .player = (step).player, .reason = (step).reason
#define REPORT(arena, report) \
    .campaign = (report)->campaign, .played_on = (report)->played_on, \
    .game = game_canonical(arena, (report)->game), .game_key = game_key(arena, (report)->game), \
    .scenario = (report)->scenario, .scenario_key = text_key(arena, (report)->scenario), \
    .title = (report)->title, .story = (report)->story, .words = battle_words(arena, report), \
    .participants = participant_rows(arena, report)
// clang-format on

const char *battle_add(Db *db, const char *club, const Report *report, Step step)
{
    return row_text(QUERY(db, battle_add, .club = club, REPORT(db->arena, report), STEP(step)), 0,
                    "battle_id");
}

void battle_record(Db *db, const char *id, const Report *report, Step step)
{
    if (report)
        QUERY(db, battle_correct, .id = id, REPORT(db->arena, report), STEP(step));
    else
        QUERY(db, battle_rule, .id = id, STEP(step));
}

/* The side whose participants start at this row. */
static Side load_side(Arena *arena, const PGresult *rows, int first_row)
{
    const char *score = row_text(rows, first_row, "score");
    Side side = {
        .result = (Result)row_choice(rows, first_row, "result", result_names),
        .score = {score != NULL, score ? strtod(score, NULL) : 0},
        .participants_count = (size_t)row_int(rows, first_row, "on_side"),
    };
    side.participants = ARENA_NEW(arena, Participant, side.participants_count);
    for (size_t place = 0; place < side.participants_count; place++) {
        int row = first_row + (int)place;
        side.participants[place] = (Participant){
            .player = row_text(rows, row, "player_id"),
            .faction = row_text(rows, row, "faction"),
            .army = row_text(rows, row, "army_id"),
            .army_revision = row_int(rows, row, "army_revision"),
            .has_account = row_bool(rows, row, "has_account"),
        };
    }
    return side;
}

/* The report whose participants start at this row. */
static Report load_report(Arena *arena, const PGresult *rows, int first_row)
{
    int participants = row_int(rows, first_row, "in_report");
    Report report = {
        .game = row_text(rows, first_row, "game"),
        .campaign = row_text(rows, first_row, "campaign_id"),
        .played_on = row_text(rows, first_row, "played_on"),
        .title = row_text(rows, first_row, "title"),
        .scenario = row_text(rows, first_row, "scenario"),
        .story = row_text(rows, first_row, "story"),
        .sides = ARENA_NEW(arena, Side, (size_t)participants),
    };
    for (int row = first_row; row < first_row + participants; row += row_int(rows, row, "on_side"))
        report.sides[report.sides_count++] = load_side(arena, rows, row);
    return report;
}

static void load_reports(Db *db, const char *id, Battle *battle)
{
    const PGresult *rows = QUERY(db, battle_load_reports, .id = id);
    battle->earlier = ARENA_NEW(db->arena, Report, battle->history_count);
    for (int row = 0; row < PQntuples(rows); row += row_int(rows, row, "in_report")) {
        if (row > 0)
            battle->earlier[battle->earlier_count++] = battle->report;
        battle->report = load_report(db->arena, rows, row);
    }
}

Battle battle_load(Db *db, const char *id)
{
    const PGresult *rows = QUERY(db, battle_load_history, .id = id);
    Battle battle = {.history_count = (size_t)PQntuples(rows)};
    load_reports(db, id, &battle);
    battle.history = ARENA_NEW(db->arena, Step, battle.history_count);
    for (int row = 0; row < PQntuples(rows); row++)
        battle.history[row] = (Step){
            .action = (BattleAction)row_choice(rows, row, "action", battle_action_names),
            .player = row_text(rows, row, "player_id"),
            .status = (BattleStatus)row_choice(rows, row, "status", battle_status_names),
        };
    return battle;
}

bool battle_find_player(Db *db, const char *club, Participant *participant)
{
    const PGresult *rows =
        QUERY(db, battle_find_player, .club = club, .player = participant->player);
    participant->has_account = row_bool(rows, 0, "has_account");
    return PQntuples(rows) > 0;
}
