#include "db/tasks.h"
#include "api/campaigns/forces.h"
#include "api/campaigns/misfits.h"
#include "api/maps/tasks.h"
#include "api/routes/brief_sides.h"
#include "api/routes/table.h"

static const Field task_fields[] = {
    {SHOWN("kind", FIELD_CHOICE), .choices = task_kind_names},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("club_name", FIELD_TEXT)},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    {SHOWN("campaign_name", FIELD_TEXT), .nullable = true},
    {SHOWN("campaign_kind", FIELD_CHOICE), .choices = campaign_kind_names, .nullable = true},
    {SHOWN("player", FIELD_ID),
     .about = "Whose task it is; or the claimant, or the first player of a fixture to settle."},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("guest", FIELD_BOOL),
     .about = "That player has no account, so an organiser acts for them."},
    {SHOWN("other", FIELD_ID), .nullable = true,
     .about = "Their opponent in a fixture, or the guest whose record they claim."},
    {SHOWN("other_name", FIELD_TEXT), .nullable = true},
    {SHOWN("battle", FIELD_ID), .nullable = true},
    {SHOWN("title", FIELD_TEXT), .nullable = true, .about = "The battle's."},
    {SHOWN("sides", FIELD_OBJECT), .spec = &brief_side_spec, .list = true,
     .about = "The battle's, if there is one."},
    {SHOWN("fixture", FIELD_ID), .nullable = true},
    {SHOWN("engagement", FIELD_ID), .nullable = true},
    {SHOWN("round", FIELD_INT), .nullable = true, .about = "Or a map's turn."},
    {SHOWN("awaited", FIELD_TEXT), .list = true,
     .about = "For a turn to publish, the players who are not ready."},
    {SHOWN("count", FIELD_INT), .nullable = true, .about = "Of downgrades, or of misfits."},
    {SHOWN("since", FIELD_INSTANT), .nullable = true},
    {SHOWN("due", FIELD_INSTANT), .nullable = true,
     .about = "A deadline, or when silence confirms a report."},
    {SHOWN("overdue", FIELD_BOOL)},
};
static const Spec task_spec = {REPLY_SPEC("Task", task_fields)};

/* A command on a map needs no list, and once play has begun is taken to want none. */
static void add_chores(Request *request, const Campaign *campaign, const Map *map,
                       const char *asker, Whose whose, LeagueTasks *tasks)
{
    static const TaskKind kinds[] = {
        [CHORE_SUBMIT_LIST] = TASK_SUBMIT_LIST,
        [CHORE_MEND_LIST] = TASK_MEND_LIST,
        [CHORE_PICK_DOWNGRADES] = TASK_PICK_DOWNGRADES,
    };
    size_t count;
    const Chore *chores = forces_find_chores(request->db, campaign, asker, whose, &count);
    for (size_t i = 0; i < count; i++)
        if (!(map && map->started && chores[i].kind == CHORE_SUBMIT_LIST))
            tasks_add(request->arena, tasks,
                      (LeagueTask){kinds[chores[i].kind], campaign->id, chores[i].player,
                                   chores[i].count});
}

static void add_misfits(const Request *request, const Campaign *campaign, LeagueTasks *tasks)
{
    Request in_league = *request;
    in_league.subject = subject_get(request->db, "campaign", campaign->id, request->caller.viewer);
    size_t count = campaign_misfits(&in_league, campaign).count;
    if (count)
        tasks_add(request->arena, tasks,
                  (LeagueTask){TASK_RULE_ON_MISFITS, campaign->id, in_league.subject.actor.player,
                               (int)count});
}

static const Map *map_of(Db *db, const Campaign *campaign)
{
    return campaign->kind == CAMPAIGN_MAP ? map_load(db, campaign->id) : NULL;
}

static Reply list_my_tasks(Request *request)
{
    const char *account = request->caller.viewer.account;
    LeagueTasks tasks = {0};
    size_t count;
    const OpenLeague *leagues = task_open_leagues(request->db, account, NULL, &count);
    for (size_t i = 0; i < count; i++) {
        const Campaign *campaign = campaign_load(request->db, leagues[i].campaign);
        const Map *map = map_of(request->db, campaign);
        add_chores(request, campaign, map, leagues[i].player,
                   leagues[i].organiser ? OWN_AND_GUESTS_CHORES : OWN_CHORES, &tasks);
        if (map)
            map_find_tasks(request->db, map, leagues[i].player, false, &tasks);
        if (leagues[i].organiser)
            add_misfits(request, campaign, &tasks);
    }
    return reply_page(request, task_page_of_account(request->db, account, tasks, &request->page));
}

static Reply list_club_tasks(Request *request)
{
    const char *club = request->subject.id;
    LeagueTasks tasks = {0};
    const char *account = request->caller.viewer.account;
    size_t count;
    const OpenLeague *leagues = task_open_leagues(request->db, account, club, &count);
    for (size_t i = 0; i < count; i++) {
        const Campaign *campaign = campaign_load(request->db, leagues[i].campaign);
        const Map *map = map_of(request->db, campaign);
        add_chores(request, campaign, map, leagues[i].player, EVERYONES_CHORES, &tasks);
        if (map)
            map_find_tasks(request->db, map, leagues[i].player, true, &tasks);
    }
    return reply_page(request,
                      task_page_of_club(request->db, account, club, tasks, &request->page));
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/tasks", "listMyTasks", "List what is waiting for you",
     "Across your clubs. What is late comes first, then what is due within two days, then what "
     "holds up other people, then the games that there is still time for.",
     .access = ACCESS_ACCOUNT, .db = DB_READ, .elastic = true, .reply = &task_spec,
     .list_by = FIELD_TEXT, .handle = list_my_tasks},
    {"GET", API "/clubs/{club}/tasks", "listClubTasks", "List what a club's players owe",
     "Results to confirm, games to play, orders, lists and downgrades, in order of the player's "
     "name.",
     .access = ACCESS_ORGANISER, .db = DB_READ, .elastic = true, .reply = &task_spec,
     .list_by = FIELD_TEXT, .handle = list_club_tasks},
};
// clang-format on

const RouteGroup task_routes = ROUTE_GROUP(
    "Tasks", "A task goes away when it is done. A closed campaign asks nothing of anyone.", rows);
