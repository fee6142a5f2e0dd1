#include "db/rounds.h"
#include "api/campaigns/guards.h"
#include "api/campaigns/pairings.h"
#include "api/routes/battle_shapes.h"
#include "api/routes/round_shapes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "db/entrants.h"
#include "db/fixtures.h"

static const Error not_started =
    ERROR_OF(ERROR_CONFLICT, "round_not_started", "That round has not started.");

static Reply get_schedule(Request *request)
{
    return reply_with(schedule_get(request->db, request->subject.id));
}

static Reply put_schedule(Request *request)
{
    const Schedule *schedule = request->body;
    const Campaign *campaign;
    const Error *closed = league_begin_change(request, &campaign);
    Error *error = NULL;
    schedule_validate(request->arena, schedule, campaign->round, &error);
    if (closed || error)
        return refuse(closed ? closed : error);
    schedule_put(request->db, campaign->id, schedule);
    log_deed(request, campaign, (LogEntry){LOG_CHANGE_SCHEDULE, .reason = schedule->reason});
    return get_schedule(request);
}

static Reply shift_deadlines(Request *request)
{
    const Shift *shift = request->body;
    const Campaign *campaign;
    const Error *error = league_begin_change(request, &campaign);
    if (error)
        return refuse(error);
    schedule_shift(request->db, campaign->id,
                   shift->from_round ? shift->from_round : campaign->round, shift->days);
    log_deed(request, campaign,
             (LogEntry){LOG_SHIFT_DEADLINES,
                        .detail = text_format(request->arena, "%d", shift->days),
                        .reason = shift->reason});
    return get_schedule(request);
}

/* As league_begin_change, with the number of the round that the path names. */
static const Error *begin_round_change(Request *request, const Campaign **campaign, int *round)
{
    *round = number_in_path(request, "round", MOST_ROUNDS);
    return *round ? league_begin_change(request, campaign) : &not_found;
}

static const Error *forbids_starting(const Request *request, const Campaign *campaign, int round)
{
    if (round > campaign->round + 1)
        return error_new(request->arena, ERROR_CONFLICT, "round_not_next", "Round %d comes first.",
                         campaign->round + 1);
    const RoundStart *start = request->body;
    int undecided = campaign->settings.format == FORMAT_SWISS && !start->anyway
                        ? fixtures_undecided(request->db, campaign->id, campaign->round)
                        : 0;
    if (undecided)
        return error_new(
            request->arena, ERROR_CONFLICT, "round_unfinished",
            "Round %d has %d undecided game%s, which the pairings would not allow for.",
            campaign->round, undecided, text_plural(undecided));
    return NULL;
}

static Reply start_round(Request *request)
{
    const Campaign *campaign;
    int round;
    const Error *error = begin_round_change(request, &campaign, &round);
    if (!error && round > campaign->round) {
        error = forbids_starting(request, campaign, round);
        if (!error)
            error = pairings_start_round(request->db, campaign);
        if (!error)
            log_deed(request, campaign, (LogEntry){LOG_START_ROUND, .round = round});
    }
    return error ? refuse(error) : get_schedule(request);
}

static Reply cancel_round(Request *request)
{
    const Campaign *campaign;
    int round;
    const Error *error = begin_round_change(request, &campaign, &round);
    if (!error && round != campaign->round)
        error = round > campaign->round
                    ? &not_started
                    : error_new(request->arena, ERROR_CONFLICT, "round_not_latest",
                                "Round %d has started since.", campaign->round);
    if (!error)
        error = pairings_cancel_round(request, campaign);
    if (error)
        return refuse(error);
    const Ruling *ruling = request->body;
    log_deed(request, campaign,
             (LogEntry){LOG_CANCEL_ROUND, .round = round, .reason = ruling->reason});
    return get_schedule(request);
}

static void check_entrant(const Request *request, const char *player, const char *pointer,
                          Error **error)
{
    Enrolment enrolment = enrolment_load(request->db, request->subject.id, player);
    if (!enrolment.in_club || !enrolment.in_campaign || enrolment.dropped)
        error_add_fault(request->arena, error, pointer, "They are not in this league.");
}

static const Error *check_pairing(const Request *request, const NewPairing *pairing)
{
    Error *error = NULL;
    check_entrant(request, pairing->player, "/player", &error);
    if (text_equal(pairing->player, pairing->opponent))
        error_add_fault(request->arena, &error, "/opponent", "Nobody can play themselves.");
    else if (pairing->opponent)
        check_entrant(request, pairing->opponent, "/opponent", &error);
    return error;
}

static Reply change_pairing(Request *request)
{
    const NewPairing *pairing = request->body;
    const Campaign *campaign;
    int round;
    bool changed = false;
    const Error *error = begin_round_change(request, &campaign, &round);
    if (!error)
        error = round > campaign->round ? &not_started : check_pairing(request, pairing);
    if (!error)
        error = pairings_change(request->db, campaign, round, pairing->player, pairing->opponent,
                                &changed);
    if (changed)
        log_deed(request, campaign,
                 (LogEntry){LOG_CHANGE_PAIRING, .round = round, .player = pairing->player,
                            .other = pairing->opponent, .reason = pairing->reason});
    return error ? refuse(error) : get_schedule(request);
}

#define SCHEDULE API "/campaigns/{campaign}/schedule"
#define ROUND API "/campaigns/{campaign}/rounds/{round}"
#define CHANGES_SCHEDULE .access = ACCESS_ORGANISER, .db = DB_WRITE, .reply = &schedule_spec

// clang-format off
static const Route rows[] = {
    {"GET", SCHEDULE, "getSchedule", "Read a league's rounds",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &schedule_spec, .handle = get_schedule},
    {"PUT", SCHEDULE, "putSchedule", "Plan a league's rounds",
     CHANGES_SCHEDULE, .body = &schedule_input_spec, .body_limit = REPORT_BODY_LIMIT,
     .handle = put_schedule},
    {"POST", SCHEDULE "/shift", "shiftDeadlines", "Move the deadlines by some days",
     "The hour stays the same where the club is. Send If-Match, so that a retry moves nothing twice.",
     CHANGES_SCHEDULE, .body = &shift_spec, .handle = shift_deadlines},
    {"POST", ROUND "/start", "startRound", "Start a round, and pair it",
     "It need not have been planned. Starting it again changes nothing.",
     CHANGES_SCHEDULE, .body = &round_start_spec, .heavy = true, .handle = start_round},
    {"POST", ROUND "/cancel", "cancelRound", "Take back the start of the latest round",
     "Its fixtures are removed, with any rulings on them.",
     CHANGES_SCHEDULE, .body = &ruling_spec, .handle = cancel_round},
    {"POST", ROUND "/pair", "changePairing", "Change a pairing",
     "The two opponents who are left then meet. One left alone meets whoever had the bye, or has it.",
     CHANGES_SCHEDULE, .body = &new_pairing_spec, .handle = change_pairing},
};
// clang-format on

const RouteGroup round_routes =
    ROUTE_GROUP("Rounds", "Their dates are in the club's time zone.", rows);
