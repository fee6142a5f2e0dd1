#include "api/dice.h"
#include "api/maps/engagement_shapes.h"
#include "api/maps/upkeep.h"
#include "api/routes/table.h"
#include "core/map/aftermath.h"
#include "core/map/contact.h"
#include "core/map/settlement.h"
#include "core/rulesets/tcs/fields.h"
#include "db/clubs.h"
#include "db/map_battles.h"
#include "db/map_notices.h"

#include <string.h>

enum { MOST_PROPOSALS = 20 };

static const Error too_many_proposals =
    ERROR_OF(ERROR_CONFLICT, "too_many_proposals",
             "A player can make 20 proposals and postponements for a battle in one turn.");

typedef enum { SETTLE_CONCEDE, SETTLE_AWARD, SETTLE_DICE, SETTLE_RELEASE, SETTLE_FIGHT } Settling;
static const char *const settling_names[] = {"concede", "award", "dice", "release", "fight", NULL};

typedef struct {
    Settling outcome;
    const char *winner;
    const char *due_on;
    const char *side;
    int unit;
    const char *reason;
} Motion;

#define REASON_FIELD PROSE_FIELD(Motion, reason), .max = LONGEST_REASON

static const Field settlement_fields[] = {
    {CHOICE_FIELD(Motion, outcome, settling_names), .required = true,
     .about = "After `release`, nobody falls back. `fight` withdraws your side's proposal."},
    {LABEL_FIELD(Motion, winner), .about = "The side that an award is to."},
    {REASON_FIELD},
};
static const Spec settlement_spec = {SPEC_OF(Motion, "EngagementSettlement", settlement_fields)};

static const Field postponement_fields[] = {
    {DATE_FIELD(Motion, due_on), .about = "A day after today, or null for none."},
    {REASON_FIELD},
};
static const Spec postponement_spec = {
    SPEC_OF(Motion, "EngagementPostponement", postponement_fields)};

static const Field call_fields[] = {
    {UNIT_NUMBER_FIELD(Motion, unit), .required = true, .about = "The gun's number."},
    {LABEL_FIELD(Motion, side), .about = "By default, the caller's."},
};
static const Spec call_spec = {SPEC_OF(Motion, "CallForGuns", call_fields)};

static const Field reopening_fields[] = {{REASON_FIELD}};
static const Spec reopening_spec = {SPEC_OF(Motion, "EngagementReopening", reopening_fields)};

/* So that nobody waits for ever on an enemy who has gone quiet, or on guests with no umpire. Once
 * the battle has been played, its loser gets no second chance that way. */
static bool needs_no_consent(Db *db, const Encounter *at, MapEngagementStatus wish)
{
    const Map *map = at->station.map;
    const MapEngagement *engagement = at->engagement;
    if (engagement->battle && map_battle_was_played(db, engagement->battle))
        return false;
    if (wish == ENGAGEMENT_DICED && map_is_overdue(engagement, map->campaign->today))
        return true;
    MapSides others = map_opponents(engagement, at->station.side->name);
    for (size_t i = 0; i < others.count; i++)
        if (map_side_can_log_in(map_side_named(&map->roster, others.names[i])))
            return false;
    return !map->umpire_sees;
}

/* Returns whether the wish is granted, as the seer's always is. */
static bool propose(Db *db, const Encounter *at, MapEngagementStatus status, const char *due_on)
{
    if (at->station.seer)
        return true;
    MapWish wish = {at->station.side->name, status, due_on};
    return map_propose(at->world, at->engagement, wish, needs_no_consent(db, at, status));
}

static EngagementAction kind_of_settling(const Station *station, Settling outcome)
{
    if (outcome == SETTLE_CONCEDE)
        return CAN_CONCEDE;
    return outcome == SETTLE_AWARD || (station->seer && outcome != SETTLE_FIGHT) ? CAN_RULE
                                                                                 : CAN_PROPOSE;
}

static const Error *settle(Db *db, const Encounter *at, const Motion *motion)
{
    const Error *error = engagement_forbids(&at->station, at->engagement,
                                            kind_of_settling(&at->station, motion->outcome));
    if (error)
        return error;
    MapSides sides = map_engaged_sides(at->engagement, false), kept = {{motion->winner}, 1};
    if (motion->outcome == SETTLE_AWARD ? !map_sides_include(&sides, motion->winner)
                                        : motion->winner != NULL)
        return error_in_field(
            at->world->arena, "/winner",
            "An award is to one of the sides that fight, and nothing else has a winner.");
    if (motion->outcome == SETTLE_FIGHT) {
        map_withdraw_proposal(at->world, at->engagement, at->station.side->name);
        return NULL;
    }
    static const MapEngagementStatus statuses[] = {
        [SETTLE_CONCEDE] = ENGAGEMENT_AWARDED,
        [SETTLE_AWARD] = ENGAGEMENT_AWARDED,
        [SETTLE_DICE] = ENGAGEMENT_DICED,
        [SETTLE_RELEASE] = ENGAGEMENT_RELEASED,
    };
    MapEngagementStatus status = statuses[motion->outcome];
    if (status != ENGAGEMENT_AWARDED && !propose(db, at, status, NULL))
        return NULL;
    if (motion->outcome == SETTLE_CONCEDE)
        kept = map_opponents(at->engagement, at->station.side->name);
    if (status == ENGAGEMENT_DICED)
        kept.names[0] = map_dice_for(at->engagement, &random_dice);
    map_settle(at->world, at->engagement, status, status == ENGAGEMENT_RELEASED ? NULL : &kept);
    return NULL;
}

static const Error *postpone(Db *db, const Encounter *at, const Motion *motion)
{
    MapEngagement *engagement = at->engagement;
    const Error *error = engagement_forbids(&at->station, engagement, CAN_POSTPONE);
    if (error)
        return error;
    const char *day = motion->due_on;
    if (day && strcmp(day, at->station.map->campaign->today) <= 0)
        return error_in_field(at->world->arena, "/due_on", "Choose a day after today.");
    if (text_same(day, engagement->due_on))
        return NULL;
    const char *earliest = club_day(db, at->station.map->campaign->club, -MAP_DAYS_OF_NOTICE);
    if (map_is_fair_notice(engagement, day, earliest) || propose(db, at, ENGAGEMENT_WAITING, day))
        map_postpone(at->world, engagement, day);
    return NULL;
}

static const Error *call_guns(Db *db, const Encounter *at, const Motion *motion)
{
    (void)db;
    const Error *error = engagement_forbids(&at->station, at->engagement, CAN_CALL_GUNS);
    if (error)
        return error;
    const char *side = motion->side || !at->station.side ? motion->side : at->station.side->name;
    MapSides sides = map_engaged_sides(at->engagement, false);
    if (!map_sides_include(&sides, side) || !station_acts_for(&at->station, side))
        return error_in_field(at->world->arena, "/side",
                              "Name your own side, which must be one that fights.");
    return map_call_gun(at->world, at->engagement, side, motion->unit)
               ? NULL
               : error_in_field(at->world->arena, "/unit", "That side has no such gun on call.");
}

static const Error *reopen(Db *db, const Encounter *at, const Motion *motion)
{
    (void)db;
    (void)motion;
    const Error *error = engagement_forbids(&at->station, at->engagement, CAN_REOPEN);
    if (error)
        return error;
    map_unsettle(at->world, at->engagement);
    map_review_engagements(at->world);
    return NULL;
}

/* Whether the move settles nothing, and would add to diaries that the caller has filled enough. */
static bool pesters(Db *db, const Encounter *at)
{
    const Station *station = &at->station;
    if (!station->side || at->engagement->status != ENGAGEMENT_WAITING ||
        !at->world->notices_count || at->world->notices->kind != NOTICE_BATTLE)
        return false;
    MapNotice like = {station->side->name, NOTICE_BATTLE, .at = at->engagement->at};
    return map_notices_count(db, station->map, like, station->player) >= MOST_PROPOSALS;
}

typedef struct {
    const Error *(*make)(Db *db, const Encounter *at, const Motion *motion);
} Move;

static Reply move(Request *request)
{
    const Move *kind = request->route->context;
    const Motion *motion = request->body;
    Encounter at;
    const Error *error = approach_engagement(request, &at);
    if (!error)
        error = kind->make(request->db, &at, motion);
    if (!error && pesters(request->db, &at))
        error = &too_many_proposals;
    if (error)
        return refuse(error);
    map_keep(request->db, at.station.map, at.world, at.station.player, motion->reason);
    return reply_with(
        engagement_sheet(request->db, &at.station, at.world, at.engagement, USUAL_TABLE_LENGTH));
}

// clang-format off
#define MOVE(make) \
    .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .reply = &engagement_sheet_spec, \
    .elastic = true, .handle = move, .context = &(const Move){make}

static const Route rows[] = {
    {"POST", ENGAGEMENT_PATH "/settle", "settleEngagement", "Settle an engagement without a battle",
     "It counts for no table or rating. A side can concede. An umpire who has no side can award it, "
     "dice for it or release it. A player's `dice` or `release` is a proposal, until every side has "
     "made it.",
     .body = &settlement_spec, MOVE(settle)},
    {"POST", ENGAGEMENT_PATH "/postpone", "postponeEngagement", "Give an engagement a last day",
     "Its units wait meanwhile, and all the rest play on. One side can set a day a week or more "
     "ahead, if there is no earlier one. Any other change by a player is a proposal, until every "
     "side has made it.",
     .body = &postponement_spec, MOVE(postpone)},
    {"POST", ENGAGEMENT_PATH "/calls", "callGuns", "Call on a gun for support",
     "Every side that fights is told of its number and type.",
     .body = &call_spec, MOVE(call_guns)},
    {"POST", ENGAGEMENT_PATH "/reopen", "reopenEngagement", "Take back a settlement",
     "For an umpire who has no side, while the same turn is open.",
     .body = &reopening_spec, MOVE(reopen)},
};
// clang-format on

const RouteGroup map_settlement_routes =
    ROUTE_GROUP("Settlements",
                "What else can be done with an engagement. Each goes in its sides' diaries.", rows);
