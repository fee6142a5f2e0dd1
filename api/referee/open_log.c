#include "api/referee/open_log.h"

#include "api/campaigns/battle_fixture.h"
#include "api/campaigns/forces.h"
#include "api/campaigns/list_guards.h"
#include "core/referee/ending.h"
#include "db/armies.h"
#include "db/battles.h"

static void find_contingents(OpenLog *log)
{
    Request *request = log->request;
    Report *report = &log->stored.report;
    bool pinned = log->stored.started;
    const Campaign *campaign =
        report->campaign && !pinned ? campaign_load(request->db, report->campaign) : NULL;
    if (campaign) {
        *report = battle_load_report(request->db, request->subject.id, log->stored.report_version);
        forces_field_lists(request, campaign, report);
    }
    Contingent *found = NULL;
    size_t capacity = 0;
    for (int side = 0; (size_t)side < report->sides_count; side++) {
        for (int place = 0; (size_t)place < report->sides[side].participants_count; place++) {
            const Participant *player = &report->sides[side].participants[place];
            if (!player->army)
                continue;
            const SavedArmy *army = army_load(request->db, player->army, player->army_revision);
            Contingent contingent = {side, place, &army->judged.army};
            if (pinned)
                battle_log_load_wear(request->db, request->subject.id, &contingent);
            else if (campaign)
                forces_find_wear(request->db, campaign, participant_entrant(player), &contingent);
            found =
                arena_grow(request->arena, found, log->contingents_count, &capacity, sizeof *found);
            found[log->contingents_count++] = contingent;
        }
    }
    log->contingents = found ? found : ARENA_NEW(request->arena, Contingent, 1);
}

static const Contingent *contingents(void *context, size_t *count)
{
    OpenLog *log = context;
    if (!log->contingents)
        find_contingents(log);
    *count = log->contingents_count;
    return log->contingents;
}

static const NewEvent *plays(void *context, int seq, size_t *count)
{
    const Request *request = ((const OpenLog *)context)->request;
    return battle_log_plays(request->db, request->subject.id, seq, count);
}

static json_t *usual_options(void *context)
{
    const Request *request = ((const OpenLog *)context)->request;
    return battle_log_usual_options(request->db, request->subject.id);
}

const Error *log_open(Request *request, OpenLog **opened)
{
    OpenLog *log = *opened = ARENA_NEW(request->arena, OpenLog, 1);
    log->request = request;
    log->stored = battle_log_load(request->db, request->subject.id);
    log->game = game_open(request->arena, log->stored.saved);
    if (log->stored.reseated) { /* consent is a player's, and does not pass to the next */
        log->game.proposal = (Proposal){0};
        log->game.shared = false;
    }
    log->seat =
        seat_at(&log->stored.report, log->stored.status, log->stored.names, request->subject.actor);
    log->onlooker = game_onlooker(&log->game, &log->seat);
    log->ledger = (Ledger){contingents, plays, usual_options, log};
    bool at_the_table = log->seat.home != NOBODY || log->seat.own == seat_all_sides(&log->seat);
    return log->stored.hidden && !at_the_table ? &lists_hidden : NULL;
}

/* The battle may not have had its campaign's lists yet, or may have had older ones. */
static void field_lists(const OpenLog *log)
{
    Request *request = log->request;
    if (!log->stored.report.campaign)
        return;
    Battle battle = battle_load(request->db, request->subject.id);
    Report *report = report_copy(request->arena, &battle.report);
    if (forces_field_lists(request, campaign_load(request->db, report->campaign), report))
        battle_record(request->db, request->subject.id, report,
                      battle_report_step(report, &battle, request->subject.actor));
}

/* The sides are those that fought, whatever has been done to the report since. */
static const Error *report_result(const OpenLog *log)
{
    Request *request = log->request;
    const Subject *subject = &request->subject;
    Battle battle = battle_load(request->db, subject->id);
    Report fought = battle_load_report(request->db, subject->id, log->stored.report_version);
    Report *report = report_copy(request->arena, &battle.report);
    report->sides = fought.sides;
    report->sides_count = fought.sides_count;
    report_from_table(request->arena, &log->game.table, report);
    if (report->campaign)
        subject_share(request->db, report->campaign);
    const Error *error = battle_forbids_correction(&battle, report, subject->actor);
    if (!error)
        error = report_find_fixture(request, report, &battle);
    if (!error)
        battle_record(request->db, subject->id, report,
                      battle_report_step(report, &battle, subject->actor));
    return error;
}

const Error *log_store(OpenLog *log, Stage before, Event *event)
{
    const Request *request = log->request;
    const Subject *subject = &request->subject;
    bool starts = before != log->game.stage && log->game.stage == STAGE_PLAYING;
    bool ends = before != log->game.stage && log->game.stage == STAGE_ENDED;
    if (starts)
        field_lists(log);
    *event = battle_log_append(request->db, subject->id, subject->actor.player, event, &log->game);
    if (starts)
        battle_log_pin_wear(request->db, subject->id, log->contingents, log->contingents_count);
    return ends ? report_result(log) : NULL;
}
