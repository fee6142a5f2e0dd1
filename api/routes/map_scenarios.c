#include "api/maps/briefing.h"
#include "api/maps/scenarios.h"
#include "api/maps/station.h"
#include "api/routes/table.h"
#include "core/rulesets/tcs/fields.h"

typedef struct {
    const char *name;
    int colour;
    const char *about;
    int commands;
} OfferedSide;

/* All of a scenario but its armies, and where they stand. */
typedef struct {
    const char *id;
    const char *name;
    const char *about;
    const char *game;
    const char *victory_conditions;
    MapLayout layout;
    OfferedSide *sides;
    size_t sides_count;
} Offer;

typedef struct {
    Offer *scenarios;
    size_t scenarios_count;
} Offers;

static const Field side_fields[] = {
    {TEXT_FIELD(OfferedSide, name)},
    {INT_FIELD(OfferedSide, colour), .about = "From 0 to 7."},
    {TEXT_FIELD(OfferedSide, about)},
    {INT_FIELD(OfferedSide, commands), .about = "How many players can each be dealt one."},
};
static const Spec side_spec = {SPEC_OF(OfferedSide, "ScenarioSide", side_fields), .reply = true};

static const Field offer_fields[] = {
    {TEXT_FIELD(Offer, id)},
    {TEXT_FIELD(Offer, name)},
    {TEXT_FIELD(Offer, about)},
    {TEXT_FIELD(Offer, game), .nullable = true,
     .about = "The rule system that its campaign must play. Null for any game."},
    {PROSE_FIELD(Offer, victory_conditions)},
    {OBJECT_FIELD(Offer, layout, MapLayout, &map_layout_spec)},
    {LIST_FIELD(Offer, sides, OfferedSide, &side_spec)},
};
static const Spec offer_spec = {SPEC_OF(Offer, "Scenario", offer_fields), .reply = true};

static const Field offers_fields[] = {{LIST_FIELD(Offers, scenarios, Offer, &offer_spec)}};
static const Spec offers_spec = {SPEC_OF(Offers, "Scenarios", offers_fields), .reply = true};

typedef struct {
    const char *scenario;
} Choice;

static const Field choice_fields[] = {
    {LABEL_FIELD(Choice, scenario), .required = true, .about = "Its `id`."},
};
static const Spec choice_spec = {SPEC_OF(Choice, "ScenarioChoice", choice_fields)};

static const Error under_way = ERROR_OF(
    ERROR_CONFLICT, "under_way", "A scenario can only be chosen before the campaign starts.");

static Offer offer_of(Arena *arena, const Scenario *scenario)
{
    Offer offer = {scenario->id,
                   scenario->name,
                   scenario->about,
                   scenario->game,
                   scenario->victory_conditions,
                   scenario->layout};
    offer.sides = ARENA_NEW(arena, OfferedSide, scenario->sides_count);
    for (size_t i = 0; i < scenario->sides_count; i++) {
        const ScenarioSide *side = &scenario->sides[i];
        offer.sides[offer.sides_count++] =
            (OfferedSide){side->name, side->colour, side->about, (int)side->detachments_count};
    }
    return offer;
}

static Reply get_scenarios(Request *request)
{
    Arena *arena = request->arena;
    Offers offers = {ARENA_NEW(arena, Offer, scenario_files.count), scenario_files.count};
    for (size_t i = 0; i < scenario_files.count; i++)
        offers.scenarios[i] = offer_of(arena, scenario_read(arena, &scenario_files.files[i]));
    return reply_json(spec_encode(arena, &offers_spec, &offers));
}

static Reply load_scenario(Request *request)
{
    Station station;
    const Error *error = station_take(request, &station);
    if (!error)
        error = forbids_running(&station);
    if (error || station.map->started)
        return refuse(error ? error : &under_way);
    const Scenario *scenario =
        scenario_find(request->arena, ((const Choice *)request->body)->scenario);
    if (!scenario)
        return refuse(error_in_field(request->arena, "/scenario", "There is no such scenario."));
    error = scenario_load(request->db, station.map, scenario);
    if (error)
        return refuse(error);
    log_deed(request, station.map->campaign, (LogEntry){LOG_SET_UP_MAP, .detail = scenario->name});
    return reply_briefing(request);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/scenarios", "getScenarios", "List the map campaigns that are ready to play",
     .access = ACCESS_ANYONE, .db = DB_NONE, .reply = &offers_spec, .handle = get_scenarios},
    {"POST", CAMPAIGN_PATH "/scenario", "loadScenario", "Lay out a scenario's map, sides and armies",
     "For the umpire or an organiser, until the start. It replaces the layout and every counter, and "
     "adds its briefing and victory conditions to the campaign's. Each side's army is dealt among "
     "its players as their lists, and again whenever those change before the start.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &choice_spec, .reply = &briefing_spec,
     .elastic = true, .handle = load_scenario},
};
// clang-format on

const RouteGroup map_scenario_routes =
    ROUTE_GROUP("Scenarios", "Map campaigns that need no drawing and no list building.", rows);
