#include "api/routes/battle_changes.h"

#include "api/campaigns/battle_fog.h"
#include "api/campaigns/report_lists.h"
#include "api/maps/battle_engagement.h"
#include "api/maps/upkeep.h"
#include "api/people/guards.h"
#include "api/routes/battle_references.h"
#include "db/battle_logs.h"
#include "db/battles.h"

/* For a correction that has just been recorded. Ending the log reports the battle as it then
 * stands, so a player who was losing could otherwise take it out of its league first. */
static const Error *forbids_unsettling(const Request *request, const Report *report,
                                       const Report *previous)
{
    static const Error settled = ERROR_OF(
        ERROR_CONFLICT, "battle_started",
        "This battle has started, so it keeps its players, game, campaign and fixture until "
        "it has a result.");
    if (report_has_results(report))
        return NULL;
    StoredLog log = battle_log_load(request->db, request->subject.id);
    bool leaves_fixture = previous->fixture && !text_equal(previous->fixture, report->fixture);
    return log.started && (log.reseated || leaves_fixture) ? &settled : NULL;
}

const Error *apply_correction(Request *request, const Battle *battle, const Report *sent)
{
    Report *report = report_copy(request->arena, sent);
    const Subject *subject = &request->subject;
    const Error *error = battle_forbids(battle, subject->actor, ACTION_CORRECT);
    if (!error)
        error = resolve_report(request, report, battle);
    if (!error)
        error = battle_forbids_correction(battle, report, subject->actor);
    if (error)
        return error;

    if (!report->played_on)
        report->played_on = battle->report.played_on;
    battle_record(request->db, subject->id, report,
                  battle_report_step(report, battle, subject->actor));
    error = forbids_unsettling(request, report, &battle->report);
    if (!error)
        error = map_follow_report(request, subject->id, report, &battle->report);
    return error ? error : fog_check_losses(request, subject->id, report, &battle->report);
}

/* Only its owner can show an army, so whoever confirms a report may add theirs to it. */
static const Error *add_own_army(Request *request, const Battle *battle, Report *report,
                                 const char *army)
{
    Error *error = NULL;
    Participant *participant = report_participant(report, request->subject.actor.player);
    if (!participant) {
        error_add_fault(request->arena, &error, "/army", "You did not play in this battle.");
        return error;
    }
    participant->army = army;
    resolve_army(request, battle, participant, "/army", &error);
    return error;
}

/* A void battle between two who have since been merged keeps both their names. */
static const Error *forbids_reviving(const Request *request, const Report *report)
{
    const Error *error = NULL;
    for (const Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; !error && place < side->participants_count; place++) {
            const Participant *participant = &side->participants[place];
            error = forbids_merged(request->db, participant->player, participant->stands_in_for);
        }
    }
    return error;
}

const Error *apply_ruling(Request *request, const Battle *battle, BattleAction action,
                          const Ruling *ruling)
{
    Report *report = report_copy(request->arena, &battle->report);
    const Subject *subject = &request->subject;
    const Error *error = battle_forbids(battle, subject->actor, action);
    if (!error && action == ACTION_RESTORE)
        error = forbids_reviving(request, report);
    if (!error && ruling->army)
        error = add_own_army(request, battle, report, ruling->army);
    if (error)
        return error;
    bool gains_lists = action == ACTION_CONFIRM && forces_complete_report(request, report, battle);
    battle_record(request->db, subject->id, ruling->army || gains_lists ? report : NULL,
                  battle_ruling_step(battle, subject->actor, action, ruling->reason));
    if (action == ACTION_RESTORE)
        error = map_restore_battle(request->db, subject->id, report);
    if (!error)
        map_follow(request->db, report->campaign);
    return error;
}
