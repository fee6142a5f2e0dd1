#include "api/campaigns/guards.h"
#include "api/dice.h"
#include "api/people/guards.h"
#include "api/routes/fixture_shapes.h"
#include "api/routes/table.h"
#include "db/entrants.h"

static const Error organisers_rule =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser", "That is for an organiser to rule on.");
static const Error paired_by_rounds =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
             "This league is paired round by round, so only an organiser can add a game.");
static const Error challenged_already =
    ERROR_OF(ERROR_CONFLICT, "fixture_waiting", "These two have a game to play already.");

static Reply list_fixtures(Request *request)
{
    return reply_page(
        request, fixture_page(request->db, request->subject.id, request->query, &request->page));
}

static Reply get_fixture(Request *request)
{
    return reply_with(fixture_get(request->db, request->subject.id));
}

static void check_available(const Request *request, const char *player, const char *pointer,
                            Error **error)
{
    Enrolment enrolment = enrolment_load(request->db, request->subject.id, player);
    if (!enrolment.in_club || enrolment.dropped)
        error_add_fault(request->arena, error, pointer, "%s",
                        enrolment.dropped ? "They have dropped out."
                                          : "This club has no such player.");
}

static const Error *forbids_challenge(const Request *request, const Campaign *campaign,
                                      const Fixture *wanted)
{
    if (campaign->settings.format != FORMAT_OPEN && !request->subject.actor.organiser)
        return &paired_by_rounds;
    Error *error = NULL;
    check_available(request, wanted->first, "/player", &error);
    check_available(request, wanted->second, "/opponent", &error);
    if (text_equal(wanted->first, wanted->second))
        error_add_fault(request->arena, &error, "/opponent", "Nobody can play themselves.");
    if (error)
        return error;
    FixtureFilter unplayed = {0, wanted->first, wanted->second, PROGRESS_WAITING};
    return fixtures_load(request->db, campaign->id, unplayed).count ? &challenged_already : NULL;
}

static Reply create_challenge(Request *request)
{
    const Challenge *challenge = request->body;
    Fixture fixture = {.first =
                           challenge->player ? challenge->player : request->subject.actor.player,
                       .second = challenge->opponent,
                       .due_on = challenge->due_on};
    const Campaign *campaign;
    const Error *error = forbids_acting_for(request, fixture.first);
    if (!error)
        error = league_begin_change(request, &campaign);
    if (!error)
        error = forbids_challenge(request, campaign, &fixture);
    if (error)
        return refuse(error);
    return reply_with(fixture_get(
        request->db, fixture_add(request->db, campaign->id, &fixture, campaign->today)));
}

static const Error *forbids(const Request *request, const Campaign *campaign,
                            const Fixture *fixture, FixtureAction action)
{
    Actor actor = request->subject.actor;
    const Error *cannot_rule =
        actor.organiser ? forbids_ruling_between(request, fixture->first, fixture->second)
                        : &organisers_rule;
    const Error *error = fixture_forbids(fixture, actor, cannot_rule, action);
    return error ? error : campaign->closed ? &campaign_closed : NULL;
}

static Reply get_actions(Request *request)
{
    const Fixture *fixture = fixture_load(request->db, request->subject.id);
    const Campaign *campaign = campaign_load(request->db, fixture->campaign);
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_array(&json, "actions");
    for (FixtureAction action = 0; fixture_action_names[action]; action++)
        if (!forbids(request, campaign, fixture, action))
            jw_text(&json, NULL, fixture_action_names[action]);
    jw_end_array(&json);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

/* Players settle their own fixture only by giving it up, or by calling off a challenge. */
static FixtureAction kind_of_settling(const Fixture *fixture, Actor actor,
                                      const FixtureRuling *ruling)
{
    const char *opponent = fixture_opponent(fixture, actor.player);
    if (ruled_outcome(ruling) == OUTCOME_FORFEIT && text_equal(ruling->winner, opponent))
        return FIXTURE_CONCEDE;
    bool calls_off = ruled_outcome(ruling) == OUTCOME_VOID && opponent && !fixture->round;
    return calls_off ? FIXTURE_CALL_OFF : FIXTURE_SETTLE;
}

static const Error *settle(Arena *arena, Fixture *fixture, const FixtureRuling *ruling,
                           LogEntry *entry)
{
    static const LogAction logged_as[] = {
        [OUTCOME_FORFEIT] = LOG_FORFEIT,
        [OUTCOME_AWARD] = LOG_AWARD,
        [OUTCOME_DICED] = LOG_DICE_FOR,
        [OUTCOME_VOID] = LOG_VOID_FIXTURE,
    };
    fixture->outcome = ruled_outcome(ruling);
    fixture->winner = ruling->winner;
    if (ruling->winner &&
        (fixture->outcome == OUTCOME_VOID || !fixture_has(fixture, ruling->winner)))
        return error_in_field(arena, "/winner",
                              fixture->outcome == OUTCOME_VOID ? "A void fixture has no winner."
                                                               : "They are not in this fixture.");
    if (fixture->outcome == OUTCOME_DICED && !fixture->winner)
        fixture->winner =
            random_dice.roll(random_dice.context, 2) == 1 ? fixture->first : fixture->second;

    entry->action = logged_as[fixture->outcome];
    if (fixture->winner) {
        entry->player = fixture->winner;
        entry->other = fixture_opponent(fixture, fixture->winner);
    } else if (fixture->outcome != OUTCOME_VOID) {
        entry->detail = fixture->outcome == OUTCOME_FORFEIT ? "both" : "draw";
    }
    return NULL;
}

static Reply rule_on_fixture(Request *request)
{
    const FixtureRuling *ruling = request->body;
    Fixture *fixture = fixture_hold(request->db, request->subject.id);
    if (!fixture)
        return refuse(&not_found);
    const Campaign *campaign = campaign_load(request->db, fixture->campaign);
    FixtureAction action = *(const FixtureAction *)request->route->context;
    const Error *error =
        forbids(request, campaign, fixture,
                action == FIXTURE_SETTLE ? kind_of_settling(fixture, request->subject.actor, ruling)
                                         : action);
    if (error)
        return refuse(error);

    LogEntry entry = {.player = fixture->first,
                      .other = fixture->second,
                      .fixture = fixture->id,
                      .round = fixture->round,
                      .reason = ruling->reason};
    if (action == FIXTURE_SETTLE) {
        error = settle(request->arena, fixture, ruling, &entry);
    } else if (action == FIXTURE_POSTPONE) {
        entry.action = LOG_POSTPONE;
        entry.detail = fixture->due_on = ruling->due_on;
    } else {
        error = forbids_merged(request->db, fixture->first, fixture->second);
        entry.action = LOG_REOPEN_FIXTURE;
        fixture->outcome = OUTCOME_NONE;
        fixture->winner = NULL;
    }
    if (error)
        return refuse(error);
    fixture_update(request->db, fixture, campaign->today);
    log_deed(request, campaign, entry);
    return get_fixture(request);
}

// clang-format off
#define RULING(action) \
    .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .reply = &fixture_spec, \
    .handle = rule_on_fixture, .context = &(const FixtureAction){action}

static const Route rows[] = {
    {"GET", API "/campaigns/{campaign}/fixtures", "listFixtures", "List a league's fixtures",
     "Oldest first.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &fixture_query_spec, .reply = &fixture_spec,
     .list_by = FIELD_ID, .handle = list_fixtures},
    {"POST", API "/campaigns/{campaign}/fixtures", "createChallenge", "Challenge someone",
     "In an open league. An organiser can add a game between any two players, in any league.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &challenge_spec,
     .reply = &fixture_spec, .creates = API "/fixtures/{fixture}", .handle = create_challenge},
    {"GET", API "/fixtures/{fixture}", "getFixture", "Read a fixture",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &fixture_spec, .handle = get_fixture},
    {"GET", API "/fixtures/{fixture}/actions", "getFixtureActions", "See what you may do to a fixture",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &fixture_actions_spec, .handle = get_actions},
    {"POST", API "/fixtures/{fixture}/settle", "settleFixture", "Settle a fixture without a battle",
     "It counts for the table, but for no rating or statistic. Its players can concede it, or call "
     "off a challenge. The rest is for an organiser.",
     .body = &settlement_spec, RULING(FIXTURE_SETTLE)},
    {"POST", API "/fixtures/{fixture}/postpone", "postponeFixture", "Give a fixture another last day",
     "For an organiser, or the players of a challenge.",
     .body = &postponement_spec, RULING(FIXTURE_POSTPONE)},
    {"POST", API "/fixtures/{fixture}/reopen", "reopenFixture", "Take back a fixture's settlement",
     "For an organiser.",
     .body = &reopening_spec, RULING(FIXTURE_REOPEN)},
};
// clang-format on

const RouteGroup fixture_routes =
    ROUTE_GROUP("Fixtures", "Games to be played. A battle plays one by naming it.", rows);
