#include "db/entrants.h"
#include "api/maps/station.h"
#include "api/routes/table.h"
#include "db/fixtures.h"
#include "db/fog.h"

typedef struct {
    const char *team;
} Entering;

static const Field entering_fields[] = {{TEXT_FIELD(Entering, team), .max = LONGEST_TEAM}};
static const Spec entering_spec = {SPEC_OF(Entering, "EntrantInput", entering_fields)};

typedef enum { UNPLAYED_FORFEIT, UNPLAYED_VOID } Unplayed;
static const char *const unplayed_names[] = {"forfeit", "void", NULL};

typedef struct {
    Unplayed fixtures;
    const char *to;
    const char *reason;
} Leaving;

static const Field drop_fields[] = {
    {CHOICE_FIELD(Leaving, fixtures, unplayed_names),
     .about = "What becomes of their unplayed pairings. Only an organiser can void them."},
    {PROSE_FIELD(Leaving, reason), .max = LONGEST_REASON},
};
static const Spec drop_spec = {SPEC_OF(Leaving, "DropOut", drop_fields)};

static const Field hand_over_fields[] = {
    {ID_FIELD(Leaving, to), .required = true, .about = "The player who takes their place."},
    {PROSE_FIELD(Leaving, reason), .max = LONGEST_REASON},
};
static const Spec hand_over_spec = {SPEC_OF(Leaving, "HandOver", hand_over_fields)};

static const Field entrant_fields[] = {
    {SHOWN("player", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("guest", FIELD_BOOL)},
    {SHOWN("team", FIELD_TEXT), .nullable = true},
    {SHOWN("active", FIELD_BOOL), .about = "False once they have left the campaign or the club."},
    {SHOWN("dropped_on", FIELD_DATE), .nullable = true},
    {SHOWN("successor", FIELD_ID), .nullable = true, .about = "Who has their place now."},
};
static const Spec entrant_spec = {REPLY_SPEC("Entrant", entrant_fields)};

static const Error left_the_club =
    ERROR_OF(ERROR_CONFLICT, "left_the_club", "That player has left the club.");
static const Error not_entered =
    ERROR_OF(ERROR_CONFLICT, "not_entered", "That player is not in this campaign.");
static const Error handed_over =
    ERROR_OF(ERROR_CONFLICT, "handed_over", "Someone else has taken that player's place already.");
static const Error ask_to_rejoin = ERROR_OF(
    ERROR_FORBIDDEN, "needs_organiser", "You dropped out, so ask an organiser to enter you again.");
static const Error ask_for_team =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser", "Ask an organiser to change your team.");
static const Error ask_to_void =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser", "Only an organiser can void your fixtures.");

/* The player whom the path names, once the caller may change their place in the campaign. */
typedef struct {
    const Campaign *campaign;
    const char *player;
    Enrolment enrolment;
} Place;

static const Error *find_place(Request *request, Place *place)
{
    place->player = named_player(request);
    const Error *error = place->player ? forbids_acting_for(request, place->player) : &not_found;
    if (!error)
        error = campaign_begin_change(request, request->subject.id, &place->campaign);
    if (!error)
        place->enrolment = enrolment_load(request->db, request->subject.id, place->player);
    return error;
}

static Reply reply_entrant(const Request *request, const char *player)
{
    return reply_with(entrant_get(request->db, request->subject.id, player));
}

static Reply list_entrants(Request *request)
{
    return reply_page(request, entrant_page(request->db, request->subject.id, &request->page));
}

static const Error *forbids_entering(const Request *request, const Enrolment *enrolment,
                                     bool changes_team)
{
    bool organiser = request->subject.actor.organiser;
    if (!enrolment->in_club)
        return &left_the_club;
    if (enrolment->dropped && !organiser)
        return &ask_to_rejoin;
    if (enrolment->in_campaign && !enrolment->dropped)
        return changes_team && enrolment->team && !organiser ? &ask_for_team : NULL;
    return entrant_count(request->db, request->subject.id) < MOST_ENTRANTS ? NULL : &league_full;
}

static Reply enter(Request *request)
{
    const char *team = ((const Entering *)request->body)->team;
    Place place;
    const Error *error = find_place(request, &place);
    if (error || place.campaign->kind == CAMPAIGN_MAP)
        return refuse(error ? error : &not_a_league);
    const Enrolment *enrolment = &place.enrolment;
    bool changes_team =
        (team || enrolment->team) &&
        !text_equal(text_key(request->arena, team), text_key(request->arena, enrolment->team));
    error = forbids_entering(request, enrolment, changes_team);
    if (error)
        return refuse(error);

    entrant_put(request->db, place.campaign->id, place.player, team);
    if (!enrolment->in_campaign || enrolment->dropped)
        log_deed(request, place.campaign, (LogEntry){LOG_ENTER, .player = place.player});
    else if (changes_team)
        log_deed(request, place.campaign,
                 (LogEntry){LOG_CHANGE_TEAM, .player = place.player, .detail = team});
    return reply_entrant(request, place.player);
}

/* A challenge was only ever an offer, so it is never forfeited. */
static const Error *settle_unplayed(Request *request, const Place *place, Unplayed unplayed)
{
    bool concedes =
        unplayed == UNPLAYED_FORFEIT && text_equal(place->player, request->subject.actor.player);
    Fixtures left =
        fixtures_load(request->db, place->campaign->id,
                      (FixtureFilter){.player = place->player, .status = PROGRESS_WAITING});
    for (Fixture *fixture = left.items; fixture < left.items + left.count; fixture++) {
        const Error *error = concedes || !fixture->round
                                 ? NULL
                                 : forbids_ruling_between(request, fixture->first, fixture->second);
        if (error)
            return error;
        bool forfeits = unplayed == UNPLAYED_FORFEIT && fixture->round;
        fixture->outcome = forfeits ? OUTCOME_FORFEIT : OUTCOME_VOID;
        fixture->winner = forfeits ? fixture_opponent(fixture, place->player) : NULL;
        fixture_update(request->db, fixture, place->campaign->today);
    }
    return NULL;
}

static Reply drop_out(Request *request)
{
    const Leaving *leaving = request->body;
    Place place;
    const Error *error = find_place(request, &place);
    if (!error && !place.enrolment.in_campaign)
        error = &not_entered;
    if (!error && leaving->fixtures == UNPLAYED_VOID && !request->subject.actor.organiser)
        error = &ask_to_void;
    if (!error)
        error = settle_unplayed(request, &place, leaving->fixtures);
    if (error)
        return refuse(error);

    entrant_drop(request->db, place.campaign->id, place.player, place.campaign->today);
    if (!place.enrolment.dropped)
        log_deed(request, place.campaign,
                 (LogEntry){LOG_DROP_OUT, .player = place.player,
                            .detail = unplayed_names[leaving->fixtures],
                            .reason = leaving->reason});
    return reply_entrant(request, place.player);
}

static const Error *forbids_crossing(const Request *request, const Place *place, const char *to)
{
    const Map *map = map_load(request->db, place->campaign->id);
    return map ? forbids_changing_sides(
                     request, map, to,
                     fog_standing(request->db, place->campaign->id, place->player).allegiance)
               : NULL;
}

static const Error *forbids_succeeding(const Request *request, const Place *place, const char *to)
{
    if (!place->enrolment.in_campaign)
        return &not_entered;
    if (place->enrolment.replaced)
        return &handed_over;
    Error *error = NULL;
    Enrolment successor = enrolment_load(request->db, place->campaign->id, to);
    if (!successor.in_club)
        error_add_fault(request->arena, &error, "/to", "This club has no such player.");
    else if (text_equal(to, place->player) || (successor.entered && !successor.dropped))
        error_add_fault(request->arena, &error, "/to", "They have a place of their own already.");
    return error ? error : forbids_crossing(request, place, to);
}

static Reply hand_over(Request *request)
{
    const Leaving *leaving = request->body;
    Place place;
    const Error *error = find_place(request, &place);
    if (!error)
        error = forbids_succeeding(request, &place, leaving->to);
    if (error)
        return refuse(error);

    entrant_drop(request->db, place.campaign->id, place.player, place.campaign->today);
    entrant_hand_over(request->db, place.campaign->id, place.player, leaving->to);
    log_deed(request, place.campaign,
             (LogEntry){LOG_HAND_OVER, .player = place.player, .other = leaving->to,
                        .reason = leaving->reason});
    return reply_entrant(request, leaving->to);
}

#define ENTRANT API "/campaigns/{campaign}/entrants/{player}"

// clang-format off
static const Route rows[] = {
    {"GET", API "/campaigns/{campaign}/entrants", "listEntrants", "List a league's players",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &entrant_spec, .list_by = FIELD_TEXT,
     .handle = list_entrants},
    {"PUT", ENTRANT, "enterCampaign", "Enter a league, or change a player's team",
     "Members enter themselves, and organisers anyone. A latecomer is paired from the next round. "
     "A map's players are put on its sides instead.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &entering_spec,
     .reply = &entrant_spec, .handle = enter},
    {"POST", ENTRANT "/drop", "dropOut", "Drop out of a campaign",
     "Their results stay in the table. An organiser can enter them again.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &drop_spec,
     .reply = &entrant_spec, .handle = drop_out},
    {"POST", ENTRANT "/hand-over", "handOver", "Give a player's place to another",
     "The successor takes their team, list, force and unplayed fixtures, but not their points.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &hand_over_spec, .reply = &entrant_spec,
     .elastic = true, .handle = hand_over},
};
// clang-format on

const RouteGroup entrant_routes =
    ROUTE_GROUP("Entrants", "Who is in a league. Playing in one also enters you.", rows);
