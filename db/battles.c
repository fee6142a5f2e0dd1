#include "db/battles.h"

#include "core/rulesets/registry.h"
#include "db/query.h"

#include <assert.h>

static void write_participant(JsonWriter *json, const Side *side, const Participant *participant)
{
    Arena *arena = json->out.arena;
    jw_text(json, "result", sql_choice(side->result, result_names));
    if (side->score.given)
        jw_number(json, "score", side->score.value);
    jw_bool(json, "voluntary_retreat", side->voluntary_retreat);
    jw_text(json, "player", participant->player);
    jw_text(json, "stands_in_for", participant->stands_in_for);
    jw_text(json, "faction", participant->faction);
    jw_text(json, "faction_key", text_key(arena, participant->faction));
    jw_text(json, "army", participant->army);
    if (participant->army)
        jw_number(json, "army_revision", participant->army_revision);
    jw_array(json, "losses");
    for (size_t i = 0; i < participant->losses_count; i++)
        jw_raw(json, NULL, spec_encode(arena, &loss_spec, &participant->losses[i]));
    jw_end_array(json);
}

static const char *participant_rows(Arena *arena, const Report *report)
{
    JsonWriter json = jw_start(arena);
    jw_array(&json, NULL);
    for (size_t i = 0; i < report->sides_count; i++) {
        for (size_t place = 0; place < report->sides[i].participants_count; place++) {
            jw_object(&json, NULL);
            jw_number(&json, "side", (double)i);
            jw_number(&json, "place", (double)place);
            write_participant(&json, &report->sides[i], &report->sides[i].participants[place]);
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
    .campaign = (report)->campaign, .fixture = (report)->fixture, .played_on = (report)->played_on, \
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
static Side load_side(Db *db, const PGresult *rows, int first_row)
{
    Side side = {
        .result = (Result)row_choice(rows, first_row, "result", result_names),
        .score = row_number(rows, first_row, "score"),
        .participants_count = (size_t)row_int(rows, first_row, "on_side"),
        .voluntary_retreat = row_bool(rows, first_row, "voluntary_retreat"),
    };
    side.participants = ARENA_NEW(db->arena, Participant, side.participants_count);
    for (size_t place = 0; place < side.participants_count; place++) {
        int row = first_row + (int)place;
        Participant *participant = &side.participants[place];
        *participant = (Participant){
            .player = row_text(rows, row, "player_id"),
            .faction = row_text(rows, row, "faction"),
            .army = row_text(rows, row, "army_id"),
            .stands_in_for = row_text(rows, row, "stands_in_for"),
            .army_revision = row_int(rows, row, "army_revision"),
            .has_account = row_bool(rows, row, "has_account"),
        };
        participant->comrades = row_texts(db, rows, row, "comrades", &participant->comrades_count);
    }
    return side;
}

/* The report whose participants start at this row. */
static Report load_report(Db *db, const PGresult *rows, int first_row)
{
    int participants = row_int(rows, first_row, "in_report");
    Report report = {
        .game = row_text(rows, first_row, "game"),
        .campaign = row_text(rows, first_row, "campaign_id"),
        .fixture = row_text(rows, first_row, "fixture_id"),
        .played_on = row_text(rows, first_row, "played_on"),
        .title = row_text(rows, first_row, "title"),
        .scenario = row_text(rows, first_row, "scenario"),
        .story = row_text(rows, first_row, "story"),
        .sides = ARENA_NEW(db->arena, Side, (size_t)participants),
    };
    for (int row = first_row; row < first_row + participants; row += row_int(rows, row, "on_side"))
        report.sides[report.sides_count++] = load_side(db, rows, row);
    return report;
}

static void load_reports(Db *db, const char *id, Battle *battle)
{
    const PGresult *rows = QUERY(db, battle_load_reports, .id = id);
    battle->earlier = ARENA_NEW(db->arena, Report, battle->history_count);
    for (int row = 0; row < PQntuples(rows); row += row_int(rows, row, "in_report")) {
        if (row > 0)
            battle->earlier[battle->earlier_count++] = battle->report;
        battle->report = load_report(db, rows, row);
    }
}

static void load_losses(Db *db, const char *id, long version, const Report *report)
{
    assert(report->sides);
    const PGresult *rows = QUERY(db, battle_load_losses, .id = id, .version = sql_int(db, version));
    Loss *losses = ARENA_NEW(db->arena, Loss, (size_t)PQntuples(rows));
    for (int row = 0; row < PQntuples(rows); row++) {
        losses[row] = (Loss){row_text(rows, row, "unit_id"), row_int(rows, row, "lost"),
                             row_bool(rows, row, "destroyed"), row_text(rows, row, "honour")};
        Participant *participant =
            &report->sides[row_int(rows, row, "side")].participants[row_int(rows, row, "place")];
        if (participant->losses_count++ == 0)
            participant->losses = &losses[row];
    }
}

Battle battle_load(Db *db, const char *id)
{
    const PGresult *rows = QUERY(db, battle_load_history, .id = id);
    Battle battle = {.history_count = (size_t)PQntuples(rows)};
    load_reports(db, id, &battle);
    load_losses(db, id, PQntuples(rows), &battle.report);
    battle.history = ARENA_NEW(db->arena, Step, battle.history_count);
    for (int row = 0; row < PQntuples(rows); row++)
        battle.history[row] = (Step){
            .action = (BattleAction)row_choice(rows, row, "action", battle_action_names),
            .player = row_text(rows, row, "player_id"),
            .status = (BattleStatus)row_choice(rows, row, "status", battle_status_names),
        };
    return battle;
}

Report battle_load_report(Db *db, const char *id, int version)
{
    const PGresult *rows =
        QUERY(db, battle_load_reports, .id = id, .version = sql_int(db, version));
    Report report = load_report(db, rows, 0);
    load_losses(db, id, version, &report);
    return report;
}

bool battle_find_player(Db *db, const char *club, const char *player, bool *has_account)
{
    const PGresult *rows = QUERY(db, battle_find_player, .club = club, .player = player);
    *has_account |= row_bool(rows, 0, "has_account");
    return PQntuples(rows) > 0;
}
