#include "db/battles.h"
#include "api/campaigns/battle_fog.h"
#include "api/maps/battle_engagement.h"
#include "api/routes/army_shapes.h"
#include "api/routes/battle_changes.h"
#include "api/routes/battle_export.h"
#include "api/routes/battle_references.h"
#include "api/routes/battle_shapes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "core/battle/story.h"
#include "db/battle_logs.h"
#include "db/battle_views.h"
#include "db/clubs.h"

static bool searches_every_club(const void *query)
{
    const BattleFilter *filter = &((const BattleQuery *)query)->filter;
    return !battle_filter_has_scope(filter) && !filter->waiting;
}

static Reply list_battles(Request *request)
{
    if (export_wanted(request))
        return (Reply){.stream = export_battles};
    const BattleQuery *query = request->query;
    return reply_page(
        request, battle_page(request->db, request->caller.viewer, &query->filter, &request->page));
}

static Record battle_as_seen(const Request *request, const char *id)
{
    return battle_get(request->db, request->caller.viewer, id);
}

static Reply get_battle(Request *request)
{
    return reply_with(battle_as_seen(request, request->subject.id));
}

/* One who sees only the result is shown no version, so their If-Match is held to what they see. */
static const Error *check_result_is_fresh(const Request *request)
{
    return request->subject.veiled
               ? check_if_match_record(request, battle_as_seen(request, request->subject.id))
               : NULL;
}

static Reply report_battle(Request *request)
{
    const Subject *club = &request->subject;
    Report *report = report_copy(request->arena, request->body);
    const Error *error = resolve_report(request, report, NULL);
    if (error)
        return refuse(error);

    if (!report->played_on)
        report->played_on = club_day(request->db, club->id, 0);
    Step step = battle_report_step(report, NULL, club->actor);
    const char *id = battle_add(request->db, club->id, report, step);
    error = map_follow_report(request, id, report, NULL);
    if (!error)
        error = fog_check_losses(request, id, report, NULL);
    return error ? refuse(error) : reply_with(battle_as_seen(request, id));
}

static Reply correct_battle(Request *request)
{
    Battle battle = battle_load(request->db, request->subject.id);
    const Error *error = check_result_is_fresh(request);
    if (!error)
        error = apply_correction(request, &battle, request->body);
    return error ? refuse(error) : get_battle(request);
}

static Reply rule_on_battle(Request *request)
{
    BattleAction action = *(const BattleAction *)request->route->context;
    Battle battle = battle_load(request->db, request->subject.id);
    const Error *error = check_result_is_fresh(request);
    if (!error)
        error = apply_ruling(request, &battle, action, request->body);
    return error ? refuse(error) : get_battle(request);
}

static Reply get_actions(Request *request)
{
    Battle battle = battle_load(request->db, request->subject.id);
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_array(&json, "actions");
    for (BattleAction action = 0; battle_action_names[action]; action++)
        if (!battle_forbids(&battle, request->subject.actor, action))
            jw_text(&json, NULL, battle_action_names[action]);
    jw_end_array(&json);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

static Reply get_story(Request *request)
{
    const char *story = battle_load(request->db, request->subject.id).report.story;
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_text(&json, "html", story_html(request->arena, story ? story : ""));
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

static Reply get_history(Request *request)
{
    if (request->subject.veiled)
        return reply_page(request, (Records){0});
    return reply_page(request, battle_history_page(request->db, request->caller.viewer,
                                                   request->subject.id, &request->page));
}

static Reply get_list_as_played(Request *request)
{
    Battle battle = battle_load(request->db, request->subject.id);
    const char *player = pairs_find(request->parameters, "player");
    const Participant *participant = report_participant(&battle.report, player);
    if (!participant || request->subject.veiled)
        return refuse(&not_found);
    Commitment commitment =
        fog_commitment(request->db, request->subject.id, 0, player, request->caller.viewer);
    bool shown = commitment.listed || report_has_results(&battle.report) ||
                 text_equal(player, request->subject.actor.player);
    const SavedArmy *army = shown ? fog_army_as_played(request, participant, &commitment) : NULL;
    if (!army)
        return refuse(&not_found);
    JsonWriter json = army_reply_start(request->arena, army);
    return army_reply_finish(&json, army);
}

typedef struct {
    const char *army;
} ListChoice;

static const Field list_choice_fields[] = {
    {ID_FIELD(ListChoice, army), .required = true, .about = "One of your own, as it is now."},
};
static const Spec list_choice_spec = {SPEC_OF(ListChoice, "ListChoice", list_choice_fields)};

static Reply choose_list(Request *request)
{
    static const Error too_late = ERROR_OF(ERROR_CONFLICT, "battle_started",
                                           "This battle has started, so its lists are settled.");
    static const Error not_yours = ERROR_OF(ERROR_FORBIDDEN, "not_your_side",
                                            "You can choose a list for yourself, or for a guest.");
    const Subject *subject = &request->subject;
    subject_lock(request->db, subject->id);
    const Error *stale = check_if_match_record(request, battle_as_seen(request, subject->id));
    if (stale)
        return refuse(stale);
    Battle battle = battle_load(request->db, subject->id);
    Report *report = report_copy(request->arena, &battle.report);
    Participant *participant = report_participant(report, id_in_path(request, "player"));
    if (!participant)
        return refuse(&not_found);
    if (participant->has_account && !text_equal(participant->player, subject->actor.player))
        return refuse(&not_yours);
    if (report_has_results(report) || battle_log_load(request->db, subject->id).started)
        return refuse(&too_late);
    const char *army = ((const ListChoice *)request->body)->army;
    if (participant->army && !text_equal(participant->army, army))
        participant->faction = NULL;
    participant->army = army;
    Error *fault = NULL;
    resolve_army(request, NULL, participant, "/army", &fault);
    const Error *error = fault ? fault : apply_correction(request, &battle, report);
    return error ? refuse(error) : get_battle(request);
}

#define RULING(action)                                                                             \
    .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .reply = &battle_spec,              \
    .elastic = true, .handle = rule_on_battle, .context = &(const BattleAction)                    \
    {                                                                                              \
        action                                                                                     \
    }

// clang-format off
static const Route rows[] = {
    {"GET", API "/battles", "listBattles", "Find battles",
     "Newest first. The filters combine. The sample club is left out unless a filter names it, "
     "or one of its campaigns or players. As NDJSON or CSV, every match is streamed from one "
     "snapshot, whatever `limit` and `cursor` say.",
     .access = ACCESS_ANYONE, .db = DB_READ, .query = &battle_query_spec, .reply = &battle_spec,
     .gives_file = export_media_types, .list_by = FIELD_DATE, .is_broad = searches_every_club,
     .handle = list_battles},
    {"POST", API "/clubs/{club}/battles", "reportBattle", "Report a battle",
     "A member reports their own games, and an opponent confirms. An organiser's report is "
     "confirmed at once, unless it is their own game against someone with an account.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &report_spec,
     .body_limit = REPORT_BODY_LIMIT, .reply = &battle_spec, .creates = API "/battles/{battle}",
     .elastic = true, .handle = report_battle},
    {"GET", API "/battles/{battle}", "getBattle", "Read a battle",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &battle_spec, .handle = get_battle},
    {"PUT", API "/battles/{battle}", "correctBattle", "Correct a battle",
     "A player's correction needs confirming again. Its armies keep their lists as played.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &report_spec,
     .body_limit = REPORT_BODY_LIMIT, .reply = &battle_spec, .elastic = true, .handle = correct_battle},
    {"POST", API "/battles/{battle}/confirm", "confirmBattle", "Confirm a result",
     "For an opponent of whoever reported it, or an organiser. Send If-Match, to be sure that you "
     "confirm the report that you read.",
     .body = &confirmation_spec, .when_full = true, RULING(ACTION_CONFIRM)},
    {"POST", API "/battles/{battle}/dispute", "disputeBattle", "Dispute a result",
     "It does not count until an organiser confirms it, or it is corrected and confirmed.",
     .body = &ruling_spec, .when_full = true, RULING(ACTION_DISPUTE)},
    {"POST", API "/battles/{battle}/void", "voidBattle", "Void a battle",
     "For an organiser, or for its reporter if it has never been confirmed.",
     .body = &ruling_spec, .when_full = true, RULING(ACTION_VOID)},
    {"POST", API "/battles/{battle}/restore", "restoreBattle", "Restore a void battle",
     "For an organiser, or whoever voided it. It goes back to the status that it had.",
     .body = &ruling_spec, RULING(ACTION_RESTORE)},
    {"GET", API "/battles/{battle}/actions", "getBattleActions", "See what you may do to a battle",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &battle_actions_spec, .handle = get_actions},
    {"GET", API "/battles/{battle}/story", "getBattleStory", "Read a battle's story as HTML",
     "The story is CommonMark. Its own tags show as text, and its images become links.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &battle_story_spec, .handle = get_story},
    {"GET", API "/battles/{battle}/history", "getBattleHistory", "Read a battle's history",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &battle_step_spec, .list_by = FIELD_INT,
     .handle = get_history},
    {"GET", API "/battles/{battle}/lists/{player}", "getListAsPlayed", "Read a list as it was played",
     "Until the battle has a result, only its player can. Of a map's list it is the engaged "
     "formations, as revision 0, and the sides that fight can read it from the first.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &army_reply_spec,
     .elastic = true, .handle = get_list_as_played},
    {"PUT", API "/battles/{battle}/lists/{player}", "chooseList", "Bring a list to a battle",
     "Yours or a guest's, until the battle starts. It corrects the battle, and returns it.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &list_choice_spec,
     .reply = &battle_spec, .elastic = true, .handle = choose_list},
};
// clang-format on

const RouteGroup battle_routes = ROUTE_GROUP("Battles", "Only a confirmed battle counts.", rows);
