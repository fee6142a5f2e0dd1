#include "db/campaigns.h"
#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"

static const Field input_fields[] = {
    {TEXT_FIELD(Campaign, name), .required = true, .max = 200},
    {TEXT_FIELD(Campaign, game), .required = true, .max = LONGEST_GAME,
     .about = "A rule system's id, or any other game's name."},
    {CHOICE_FIELD(Campaign, kind, campaign_kind_names)},
    {PROSE_FIELD(Campaign, description), .max = 10000},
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
};
static const Spec campaign_spec = {REPLY_SPEC("Campaign", campaign_fields)};

static Reply create_campaign(Request *request)
{
    const Subject *club = &request->subject;
    return reply_with(campaign_add(request->db, club->id, club->actor.player, request->body));
}

static Reply list_campaigns(Request *request)
{
    return reply_page(request, campaign_page(request->db, request->subject.id, &request->page));
}

static Reply get_campaign(Request *request)
{
    return reply_with(campaign_get(request->db, request->subject.id));
}

static Reply update_campaign(Request *request)
{
    Record campaign = campaign_update(request->db, request->subject.id, request->body);
    if (!campaign.json)
        return refuse(error_at(request->arena, ERROR_CONFLICT, "game_in_play", "/game",
                               "The game cannot change once a battle has been reported."));
    return reply_with(campaign);
}

static Reply get_standings(Request *request)
{
    Records rows = {0};
    Standing *table = campaign_results(request->db, request->subject.id, &rows.count);
    standings_rank(request->arena, table, rows.count, &default_scoring);
    rows.items = ARENA_NEW(request->arena, Record, rows.count);
    for (size_t i = 0; i < rows.count; i++)
        rows.items[i] = (Record){spec_encode(request->arena, &standing_spec, &table[i]),
                                 .sort_key = table[i].sort_key};
    return reply_page_of(request, rows);
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/campaigns", "createCampaign", "Start a league",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .body_limit = PROSE_BODY_LIMIT,
     .reply = &campaign_spec, .creates = API "/campaigns/{campaign}", .handle = create_campaign},
    {"GET", API "/clubs/{club}/campaigns", "listCampaigns", "List a club's campaigns, newest first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &campaign_spec, .list_by = FIELD_ID,
     .handle = list_campaigns},
    {"GET", API "/campaigns/{campaign}", "getCampaign", "Read a campaign",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &campaign_spec, .handle = get_campaign},
    {"PUT", API "/campaigns/{campaign}", "updateCampaign", "Change a campaign",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .body_limit = PROSE_BODY_LIMIT,
     .reply = &campaign_spec, .handle = update_campaign},
    {"GET", API "/campaigns/{campaign}/standings", "getStandings", "Read a league's table",
     "Only confirmed battles count: 3 points for a win and 1 for a draw. Wins break a tie.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &standing_spec, .list_by = FIELD_TEXT,
     .handle = get_standings},
};
// clang-format on

const RouteGroup campaign_routes =
    ROUTE_GROUP("Campaigns", "A battle joins a campaign by naming it.", rows);
