#include "db/campaigns.h"
#include "api/campaigns/guards.h"
#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "api/routes/battle_shapes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "core/battle/story.h"
#include "db/entrants.h"
#include "db/maps.h"
#include "db/rounds.h"

enum { CAMPAIGN_BODY_LIMIT = 3 * PROSE_BODY_LIMIT };

static const Field input_fields[] = {
    {TEXT_FIELD(Campaign, name), .required = true, .max = 200},
    {TEXT_FIELD(Campaign, game), .required = true, .max = LONGEST_GAME,
     .about = "A rule system's id, or any other game's name."},
    {CHOICE_FIELD(Campaign, kind, campaign_kind_names), .about = "A change keeps it."},
    {PROSE_FIELD(Campaign, description), .max = 10000},
    {OBJECT_FIELD(Campaign, settings, Settings, &settings_spec), GIVEN(Campaign, settings),
     .about = "Taken whole: one that is left out gets its default. With no `settings` at all, a "
              "change keeps them."},
};
static const Spec input_spec = {SPEC_OF(Campaign, "CampaignInput", input_fields)};

static const Field campaign_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("game", FIELD_TEXT)},
    {SHOWN("kind", FIELD_CHOICE), .choices = campaign_kind_names},
    {SHOWN("description", FIELD_PROSE), .nullable = true},
    {SHOWN("umpire", FIELD_ID), .about = "At first, the player who started it."},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("closed_at", FIELD_INSTANT), .nullable = true},
    {SHOWN("round", FIELD_INT), .nullable = true, .about = "The latest to have started."},
    {SHOWN("points_limit", FIELD_INT), .nullable = true, .about = "For armies, in that round."},
    {SHOWN("settings", FIELD_OBJECT), .spec = &settings_spec},
};
static const Spec campaign_spec = {REPLY_SPEC("Campaign", campaign_fields)};

typedef struct {
    const char *name;
    const char *starts_on;
    bool keep_players;
} Clone;

static const Field clone_fields[] = {
    {TEXT_FIELD(Clone, name), .required = true, .max = 200},
    {DATE_FIELD(Clone, starts_on),
     .about = "Every date moves with it. With none, it has no dates."},
    {BOOL_FIELD(Clone, keep_players), .about = "Enter a league's active players, in their teams."},
};
static const Spec clone_spec = {SPEC_OF(Clone, "CampaignClone", clone_fields)};

typedef struct {
    TcsPeriod period;
} Creation;

static const Field creation_fields[] = {
    {CHOICE_FIELD(Creation, period, tcs_period_names),
     .about = "Whose types of unit a map begins with."},
};
static const Spec creation_spec = {SPEC_OF(Creation, "CampaignCreation", creation_fields)};

static const Field rules_fields[] = {
    {SHOWN("description", FIELD_PROSE)},
    {SHOWN("house_rules", FIELD_PROSE)},
    {SHOWN("victory_conditions", FIELD_PROSE)},
};
static const Spec rules_spec = {REPLY_SPEC("CampaignRules", rules_fields)};

static const Error fog_lifted = ERROR_OF(
    ERROR_CONFLICT, "fog_lifted", "The fog has lifted, so this campaign cannot be reopened.");

static Reply create_campaign(Request *request)
{
    const Subject *club = &request->subject;
    Campaign *campaign = request->body;
    Error *error = NULL;
    if (campaign->kind == CAMPAIGN_MAP)
        settings_suit_a_map(&campaign->settings);
    settings_complete(request->arena, &campaign->settings, "/settings", &error);
    if (error)
        return refuse(error);
    const char *id = campaign_add(request->db, club->id, club->actor.player, campaign);
    if (campaign->kind == CAMPAIGN_MAP)
        map_add(request->db, id, ((const Creation *)request->query)->period);
    return reply_with(campaign_get(request->db, id));
}

static Reply list_campaigns(Request *request)
{
    return reply_page(request, campaign_page(request->db, request->subject.id, &request->page));
}

static Reply get_campaign(Request *request)
{
    return reply_with(campaign_get(request->db, request->subject.id));
}

static bool settings_differ(Arena *arena, const Settings *a, const Settings *b)
{
    return !text_equal(spec_encode(arena, &settings_spec, a),
                       spec_encode(arena, &settings_spec, b));
}

static Reply update_campaign(Request *request)
{
    const Campaign *before = campaign_load(request->db, request->subject.id);
    Campaign wanted = *(const Campaign *)request->body;
    if (!wanted.settings_given)
        wanted.settings = before->settings;
    if (before->kind == CAMPAIGN_MAP)
        settings_suit_a_map(&wanted.settings);
    Error *error = NULL;
    settings_complete(request->arena, &wanted.settings, "/settings", &error);
    if (error)
        return refuse(error);

    if (settings_differ(request->arena, &before->settings, &wanted.settings)) {
        if (before->closed)
            return refuse(forbids_adding_to(before));
        log_deed(request, before, (LogEntry){LOG_CHANGE_SETTINGS});
    }
    int deadlines = maps_with_time_left(request->db, request->subject.club);
    if (!campaign_update(request->db, before->id, &wanted))
        return refuse(error_at(request->arena, ERROR_CONFLICT, "game_in_play", "/game",
                               before->kind == CAMPAIGN_MAP
                                   ? "The game cannot change once play has begun."
                                   : "The game cannot change once a battle has been reported."));
    const Error *late = forbids_moved_deadlines(request, deadlines, "/settings/deadline_time");
    if (late)
        return refuse(late);
    map_follow(request->db, before->id);
    return get_campaign(request);
}

static Reply set_closed(Request *request)
{
    bool closed = *(const bool *)request->route->context;
    const Campaign *campaign = campaign_load(request->db, request->subject.id);
    if (campaign->closed && !closed && campaign->kind == CAMPAIGN_MAP)
        return refuse(&fog_lifted);
    if (campaign->closed != closed) {
        campaign_set_closed(request->db, campaign->id, closed);
        log_deed(request, campaign,
                 (LogEntry){closed ? LOG_CLOSE : LOG_REOPEN,
                            .reason = ((const Ruling *)request->body)->reason});
    }
    return get_campaign(request);
}

static Reply clone_campaign(Request *request)
{
    const Clone *clone = request->body;
    Campaign next = *campaign_load(request->db, request->subject.id);
    next.name = clone->name;
    next.settings.starts_on = clone->starts_on;
    next.settings.ends_on = NULL;
    const char *id = campaign_add(request->db, next.club, request->subject.actor.player, &next);
    schedule_copy(request->db, request->subject.id, id);
    if (next.kind == CAMPAIGN_MAP)
        map_copy(request->db, id, request->subject.id);
    else if (clone->keep_players)
        entrants_copy(request->db, request->subject.id, id);
    return reply_with(campaign_get(request->db, id));
}

static void write_html(JsonWriter *json, const char *key, const char *markdown)
{
    jw_text(json, key, story_html(json->out.arena, markdown ? markdown : ""));
}

static Reply get_rules(Request *request)
{
    const Campaign *campaign = campaign_load(request->db, request->subject.id);
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    write_html(&json, "description", campaign->description);
    write_html(&json, "house_rules", campaign->settings.house_rules);
    write_html(&json, "victory_conditions", campaign->settings.victory_conditions);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/campaigns", "createCampaign", "Start a league or a map campaign",
     "Its maker is its umpire. A map's lists are always hidden, and its forces persist.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .body_limit = CAMPAIGN_BODY_LIMIT,
     .query = &creation_spec, .reply = &campaign_spec, .creates = API "/campaigns/{campaign}",
     .handle = create_campaign},
    {"GET", API "/clubs/{club}/campaigns", "listCampaigns", "List a club's campaigns, newest first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &campaign_spec, .list_by = FIELD_ID,
     .handle = list_campaigns},
    {"GET", API "/campaigns/{campaign}", "getCampaign", "Read a campaign",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &campaign_spec, .handle = get_campaign},
    {"PUT", API "/campaigns/{campaign}", "updateCampaign", "Change a campaign",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .body_limit = CAMPAIGN_BODY_LIMIT,
     .reply = &campaign_spec, .elastic = true, .handle = update_campaign},
    {"GET", API "/campaigns/{campaign}/rules", "getCampaignRules", "Read a campaign's prose as HTML",
     "It is safe to put in a page, and empty where nothing is written.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &rules_spec, .handle = get_rules},
    {"POST", API "/campaigns/{campaign}/close", "closeCampaign", "Close a campaign",
     "It then takes no new battle, player or round. Its battles can still be answered and corrected. "
     "A map's fog lifts, for good.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &ruling_spec, .reply = &campaign_spec,
     .handle = set_closed, .context = &(const bool){true}},
    {"POST", API "/campaigns/{campaign}/reopen", "reopenCampaign", "Reopen a campaign",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &ruling_spec, .reply = &campaign_spec,
     .handle = set_closed, .context = &(const bool){false}},
    {"POST", API "/campaigns/{campaign}/clone", "cloneCampaign", "Start next season's from this one",
     "It has the same settings and rounds, and no results or lists. A map keeps its layout and sides.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &clone_spec, .reply = &campaign_spec,
     .creates = API "/campaigns/{clone}", .handle = clone_campaign},
};
// clang-format on

const RouteGroup campaign_routes =
    ROUTE_GROUP("Campaigns", "A battle joins a campaign by naming it.", rows);
