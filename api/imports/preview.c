#include "api/imports/preview.h"

#include "api/http/problem.h"
#include "core/rulesets/registry.h"
#include "db/imports.h"

static void write_choice(JsonWriter *json, const char *key, const char *name)
{
    jw_text(json, key, *name ? name : NULL);
}

static void write_columns(JsonWriter *json, const BattleSheet *sheet)
{
    jw_array(json, "columns");
    for (size_t i = 0; i < sheet->columns_count; i++) {
        const SheetColumn *column = &sheet->columns[i];
        jw_object(json, NULL);
        jw_text(json, "header", column->header);
        jw_text(json, "reference", column->reference);
        jw_text(json, "role", column->role);
        jw_bool(json, "mapped", column->mapped);
        jw_texts(json, "samples", column->samples, column->samples_count);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void write_layout(JsonWriter *json, const BattleSheet *sheet)
{
    jw_texts(json, "worksheets", sheet->worksheets, sheet->worksheets_count);
    jw_text(json, "worksheet", sheet->worksheet);
    jw_number(json, "header_line", sheet->header_line);
    write_choice(json, "rows_are", row_meaning_names[sheet->rows_are]);
    write_columns(json, sheet);
    jw_array(json, "roles");
    for (size_t i = 0; i < sheet->roles_count; i++) {
        jw_object(json, NULL);
        jw_text(json, "name", sheet->roles[i].name);
        jw_text(json, "label", sheet->roles[i].label);
        jw_end_object(json);
    }
    jw_end_array(json);
    write_choice(json, "date_order", date_order_names[sheet->date_order]);
    jw_bool(json, "needs_date_order", sheet->needs_date_order);
    jw_text(json, "date_example", sheet->date_example);
}

static void write_similar_names(JsonWriter *json, SimilarNames similar)
{
    jw_array(json, "similar_names");
    for (size_t i = 0; i < similar.count; i++) {
        jw_object(json, NULL);
        jw_text(json, "name", similar.items[i].name);
        jw_number(json, "line", similar.items[i].line);
        jw_text(json, "like", similar.items[i].like);
        jw_bool(json, "like_is_known", similar.items[i].like_is_known);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void write_namesakes(JsonWriter *json, Db *db, const Roll *roll)
{
    size_t described = 0;
    jw_array(json, "namesakes");
    for (size_t i = 0; i < roll->shared_count && described < PREVIEWED_NAMES; i++) {
        jw_object(json, NULL);
        jw_text(json, "name", roll->shared[i].name);
        jw_number(json, "line", roll->shared[i].line);
        jw_array(json, "players");
        for (const Person *player = roll->shared[i].players;
             player && described++ < PREVIEWED_NAMES; player = player->namesake)
            jw_raw(json, NULL, import_describe_player(db, player->id).json);
        jw_end_array(json);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void write_guests(JsonWriter *json, const Roll *roll)
{
    jw_number(json, "guests", (double)roll->guests_count);
    jw_array(json, "guest_names");
    for (size_t i = 0; i < roll->guests_count && i < PREVIEWED_NAMES; i++)
        jw_text(json, NULL, roll->guests[i]->name);
    jw_end_array(json);
}

static void write_side(JsonWriter *json, Roll *roll, const Side *side)
{
    jw_object(json, NULL);
    write_choice(json, "result", result_names[side->result]);
    if (side->score.given)
        jw_number(json, "score", side->score.value);
    else
        jw_raw(json, "score", NULL);
    jw_array(json, "participants");
    for (size_t i = 0; i < side->participants_count; i++) {
        const Person *person = roll_find(roll, side->participants[i].player);
        jw_object(json, NULL);
        jw_text(json, "player", person->namesake ? NULL : person->id);
        jw_text(json, "name", person->name);
        jw_text(json, "faction", side->participants[i].faction);
        jw_end_object(json);
    }
    jw_end_array(json);
    jw_end_object(json);
}

static void write_battle(JsonWriter *json, Roll *roll, const SheetBattle *battle)
{
    const Report *report = &battle->report;
    jw_object(json, NULL);
    jw_number(json, "line", battle->line);
    jw_text(json, "campaign", report->campaign);
    jw_text(json, "game", game_canonical(roll->arena, report->game));
    jw_text(json, "played_on", report->played_on);
    jw_text(json, "title", report->title);
    jw_text(json, "scenario", report->scenario);
    jw_text(json, "status", battle_status_names[battle->status]);
    jw_array(json, "sides");
    for (size_t i = 0; i < report->sides_count; i++)
        write_side(json, roll, &report->sides[i]);
    jw_end_array(json);
    jw_end_object(json);
}

/* An error that blames no line is shown as a fault, so that no faults always means yes. */
static const Fault *faults_of(Arena *arena, const Error *error)
{
    if (!error || error->faults)
        return error ? error->faults : NULL;
    Fault *fault = ARENA_NEW(arena, Fault, 1);
    fault->detail = error->detail;
    return fault;
}

const char *import_preview_json(Db *db, const ImportPlan *plan)
{
    const BattleSheet *sheet = &plan->sheet;
    JsonWriter json = jw_start(db_arena(db));
    jw_object(&json, NULL);
    write_layout(&json, sheet);
    problem_write_faults(&json, "faults", faults_of(db_arena(db), plan->error));
    problem_write_faults(&json, "warnings", plan->warnings->faults);
    write_similar_names(&json, plan->similar);
    write_namesakes(&json, db, plan->roll);
    write_guests(&json, plan->roll);
    jw_number(&json, "imported", (double)sheet->battles_count);
    jw_number(&json, "duplicates", (double)plan->duplicates);
    jw_array(&json, "battles");
    for (size_t i = 0; i < sheet->battles_count && i < PREVIEWED_BATTLES; i++)
        write_battle(&json, plan->roll, &sheet->battles[i]);
    jw_end_array(&json);
    jw_end_object(&json);
    return jw_finish(&json);
}
