#include "db/tasks.h"

#include "db/planning.h"
#include "db/query.h"

const char *const task_kind_names[] = {
    [TASK_CONFIRM_RESULT] = "confirm_result",
    [TASK_MEND_REPORT] = "mend_report",
    [TASK_PLAY_FIXTURE] = "play_fixture",
    [TASK_SUBMIT_LIST] = "submit_list",
    [TASK_MEND_LIST] = "mend_list",
    [TASK_PICK_DOWNGRADES] = "pick_downgrades",
    [TASK_CONFIRM_FOR_OTHERS] = "confirm_for_others",
    [TASK_RULE_ON_DISPUTE] = "rule_on_dispute",
    [TASK_ANSWER_CLAIM] = "answer_claim",
    [TASK_RULE_ON_MISFITS] = "rule_on_misfits",
    [TASK_SETTLE_FIXTURE] = "settle_fixture",
    [TASK_START_ROUND] = "start_round",
    [TASK_PLAY_BATTLE] = "play_battle",
    [TASK_PLACE_UNITS] = "place_units",
    [TASK_GIVE_ORDERS] = "give_orders",
    [TASK_FIGHT_ENGAGEMENT] = "fight_engagement",
    [TASK_PUBLISH_TURN] = "publish_turn",
    NULL,
};

void tasks_add(Arena *arena, LeagueTasks *tasks, LeagueTask task)
{
    tasks->items = arena_grow(arena, tasks->items, tasks->count, &tasks->capacity, sizeof task);
    tasks->items[tasks->count++] = task;
}

OpenLeague *task_open_leagues(Db *db, const char *account, const char *club, size_t *count)
{
    const PGresult *rows = QUERY(db, task_open_leagues, .viewer = account, .club = club);
    *count = (size_t)PQntuples(rows);
    OpenLeague *leagues = ARENA_NEW(db->arena, OpenLeague, *count);
    for (int row = 0; row < PQntuples(rows); row++)
        leagues[row] = (OpenLeague){row_text(rows, row, "id"), row_text(rows, row, "player"),
                                    row_bool(rows, row, "organiser")};
    return leagues;
}

static const char *as_json(Db *db, LeagueTasks tasks)
{
    JsonWriter json = jw_start(db->arena);
    jw_array(&json, NULL);
    for (size_t i = 0; i < tasks.count; i++) {
        const LeagueTask *task = &tasks.items[i];
        jw_object(&json, NULL);
        jw_text(&json, "kind", task_kind_names[task->kind]);
        jw_text(&json, "campaign", task->campaign);
        jw_text(&json, "player", task->player);
        jw_number(&json, "count", task->count);
        jw_number(&json, "turn", task->turn);
        jw_text(&json, "engagement", task->engagement);
        jw_end_object(&json);
    }
    jw_end_array(&json);
    return jw_finish(&json);
}

/* Both statements take longer to plan than to run, which PostgreSQL does not weigh enough. */
Records task_page_of_account(Db *db, const char *account, LeagueTasks also, const Page *page)
{
    planning_choose(db, PLAN_ONCE);
    return all_records(db, QUERY(db, task_page_of_account, .viewer = account,
                                 .league_tasks = as_json(db, also), PAGED_BY_KEY(db, page)));
}

Records task_page_of_club(Db *db, const char *account, const char *club, LeagueTasks also,
                          const Page *page)
{
    planning_choose(db, PLAN_ONCE);
    return all_records(db, QUERY(db, task_page_of_club, .viewer = account, .club = club,
                                 .league_tasks = as_json(db, also), PAGED_BY_KEY(db, page)));
}
