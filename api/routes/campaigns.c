#include "db/campaigns.h"
#include "api/campaigns/guards.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"

enum { CAMPAIGN_BODY_LIMIT = 3 * PROSE_BODY_LIMIT };

static const Field input_fields[] = {
    {TEXT_FIELD(Campaign, name), .required = true, .max = 200},
    {TEXT_FIELD(Campaign, game), .required = true, .max = LONGEST_GAME,
     .about = "A rule system's id, or any other game's name."},
    {CHOICE_FIELD(Campaign, kind, campaign_kind_names)},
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
    {SHOWN("umpire", FIELD_ID), .about = "The player who started it."},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("closed_at", FIELD_INSTANT), .nullable = true},
    {SHOWN("round", FIELD_INT), .nullable = true, .about = "The latest to have started."},
    {SHOWN("points_limit", FIELD_INT), .nullable = true, .about = "For armies, in that round."},
    {SHOWN("settings", FIELD_OBJECT), .spec = &settings_spec},
};
static const Spec campaign_spec = {REPLY_SPEC("Campaign", campaign_fields)};

static Reply create_campaign(Request *request)
{
    const Subject *club = &request->subject;
    Campaign *campaign = request->body;
    Error *error = NULL;
    settings_complete(request->arena, &campaign->settings, "/settings", &error);
    if (error)
        return refuse(error);
    const char *id = campaign_add(request->db, club->id, club->actor.player, campaign);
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
    Error *error = NULL;
    settings_complete(request->arena, &wanted.settings, "/settings", &error);
    if (error)
        return refuse(error);

    if (settings_differ(request->arena, &before->settings, &wanted.settings)) {
        if (before->closed)
            return refuse(&campaign_closed);
        log_deed(request, before, (LogEntry){LOG_CHANGE_SETTINGS});
    }
    if (!campaign_update(request->db, before->id, &wanted))
        return refuse(error_at(request->arena, ERROR_CONFLICT, "game_in_play", "/game",
                               "The game cannot change once a battle has been reported."));
    return get_campaign(request);
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/campaigns", "createCampaign", "Start a league",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .body_limit = CAMPAIGN_BODY_LIMIT,
     .reply = &campaign_spec, .creates = API "/campaigns/{campaign}", .handle = create_campaign},
    {"GET", API "/clubs/{club}/campaigns", "listCampaigns", "List a club's campaigns, newest first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &campaign_spec, .list_by = FIELD_ID,
     .handle = list_campaigns},
    {"GET", API "/campaigns/{campaign}", "getCampaign", "Read a campaign",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &campaign_spec, .handle = get_campaign},
    {"PUT", API "/campaigns/{campaign}", "updateCampaign", "Change a campaign",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .body_limit = CAMPAIGN_BODY_LIMIT,
     .reply = &campaign_spec, .handle = update_campaign},
};
// clang-format on

const RouteGroup campaign_routes =
    ROUTE_GROUP("Campaigns", "A battle joins a campaign by naming it.", rows);
