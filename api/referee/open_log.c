#include "api/referee/open_log.h"

#include "api/campaigns/battle_fixture.h"
#include "api/campaigns/battle_fog.h"
#include "api/campaigns/forces.h"
#include "api/campaigns/list_guards.h"
#include "api/campaigns/report_lists.h"
#include "api/maps/upkeep.h"
#include "core/army/excerpt.h"
#include "core/referee/ending.h"
#include "db/armies.h"
#include "db/battles.h"

/* Leaves a contingent only the wear of its engaged units. */
static void keep_engaged_wear(Arena *arena, Contingent *contingent, const Commitment *commitment)
{
    Army engaged =
        army_excerpt(arena, contingent->army, commitment->parts, commitment->parts_count);
    const Sheet *sheet = army_sheet(arena, &engaged);
    Wear *wear = ARENA_NEW(arena, Wear, contingent->wear_count);
    size_t count = 0;
    for (size_t i = 0; i < contingent->wear_count; i++)
        if (sheet_find_piece(sheet, contingent->wear[i].unit))
            wear[count++] = contingent->wear[i];
    contingent->wear = wear;
    contingent->wear_count = count;
}

/* Cuts a map's list down to its engaged units, and returns whether there are any. They are known
 * by their wear, since that is pinned at the start and the engagement is not. */
static bool commit_from_map(const OpenLog *log, const Participant *player, Contingent *contingent)
{
    const Request *request = log->request;
    Arena *arena = request->arena;
    Commitment commitment =
        fog_commitment(request->db, request->subject.id, log->stored.report_version, player->player,
                       request->caller.viewer);
    if (!commitment.listed && !contingent->wear_count)
        return true; /* it was brought for the day */
    if (!log->stored.started)
        keep_engaged_wear(arena, contingent, &commitment);
    const char **units = ARENA_NEW(arena, const char *, contingent->wear_count);
    for (size_t i = 0; i < contingent->wear_count; i++)
        units[i] = contingent->wear[i].unit;
    Army *engaged = ARENA_NEW(arena, Army, 1);
    *engaged = army_excerpt(arena, contingent->army, units, contingent->wear_count);
    contingent->army = engaged;
    return contingent->wear_count > 0;
}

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
            if (log->stored.on_map && !commit_from_map(log, player, &contingent))
                continue;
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
    return battle_log_usual_options(request->db, request->caller.viewer, request->subject.id);
}

static int attacker(void *context)
{
    const OpenLog *log = context;
    return log->stored.on_map ? fog_attacker(log->request->db, log->request->subject.id) : NOBODY;
}

const Error *log_open(Request *request, OpenLog **opened)
{
    OpenLog *log = *opened = ARENA_NEW(request->arena, OpenLog, 1);
    log->request = request;
    log->stored = battle_log_load(request->db, request->subject.id);
    log->game = game_open(request->arena, log->stored.saved);
    /* Consent is given to one opponent and one game, and does not pass to the next. */
    if (log->stored.reseated && !log->stored.started) {
        log->game.proposal = (Proposal){0};
        log->game.shared = false;
    }
    log->seat =
        seat_at(&log->stored.report, log->stored.status, log->stored.names, request->subject.actor);
    log->onlooker = game_onlooker(&log->game, &log->seat);
    log->ledger = (Ledger){contingents, plays, usual_options, log, attacker};
    if (request->subject.veiled)
        return &battle_veiled;
    bool privy = log->seat.home != NOBODY || log->onlooker.privy == seat_all_sides(&log->seat);
    return log->stored.started && log->stored.lists_hidden && !privy ? &lists_hidden : NULL;
}

/* A hidden list needs its own consent, or standing in for its player against a guest would show it.
 */
static const Error *pin_lists(const OpenLog *log)
{
    const Request *request = log->request;
    const char *battle = request->subject.id;
    battle_log_pin_lists(request->db, battle, &log->stored.report);
    battle_log_pin_wear(request->db, battle, log->contingents, log->contingents_count);
    const char *name =
        log->stored.lists_hidden ? battle_log_find_unoffered_list(request->db, battle) : NULL;
    return name ? error_new(request->arena, lists_hidden.kind, lists_hidden.code,
                            "%s's list is still hidden. Whoever submitted it must ask to start.",
                            name)
                : NULL;
}

static Report report_as_fought(const OpenLog *log)
{
    Db *db = log->request->db;
    Report fought = battle_load_report(db, log->request->subject.id, log->stored.report_version);
    for (size_t side = 0; side < fought.sides_count; side++) {
        for (size_t place = 0; place < fought.sides[side].participants_count; place++) {
            const Participant *pinned = &log->stored.report.sides[side].participants[place];
            Participant *player = &fought.sides[side].participants[place];
            player->army = pinned->army;
            player->army_revision = pinned->army_revision;
            if (player->army && !player->faction && !log->stored.on_map)
                player->faction = army_faction(db, player->army, player->army_revision);
        }
    }
    return fought;
}

/* The sides are those that fought, whatever has been done to the report since. */
static const Error *report_result(const OpenLog *log)
{
    Request *request = log->request;
    const Subject *subject = &request->subject;
    Battle battle = battle_load(request->db, subject->id);
    Report fought = report_as_fought(log);
    Report *report = report_copy(request->arena, &battle.report);
    report->sides = fought.sides;
    report->sides_count = fought.sides_count;
    report_from_table(request->arena, &log->game.table, report);
    if (report->campaign)
        subject_share(request->db, report->campaign);
    const Error *error = battle_forbids_correction(&battle, report, subject->actor);
    if (!error)
        error = report_find_fixture(request, report, &battle);
    if (error)
        return error;
    battle_record(request->db, subject->id, report,
                  battle_report_step(report, &battle, subject->actor));
    map_follow(request->db, report->campaign);
    return NULL;
}

const Error *log_store(OpenLog *log, Stage before, Event *event)
{
    const Request *request = log->request;
    const Subject *subject = &request->subject;
    bool starts = before != log->game.stage && log->game.stage == STAGE_PLAYING;
    bool ends = before != log->game.stage && log->game.stage == STAGE_ENDED;
    *event = battle_log_append(request->db, subject->id, subject->actor.player, event, &log->game);
    return starts ? pin_lists(log) : ends ? report_result(log) : NULL;
}
