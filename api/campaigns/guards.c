#include "api/campaigns/guards.h"

#include "core/base/forms.h"
#include "db/battles.h"

const Error campaign_closed = ERROR_OF(ERROR_CONFLICT, "campaign_closed",
                                       "This league is closed. An organiser can reopen it.");
const Error campaign_over = ERROR_OF(ERROR_CONFLICT, "campaign_closed", "This campaign is over.");
const Error not_a_league = ERROR_OF(ERROR_CONFLICT, "not_a_league",
                                    "This is a map campaign. It has sides, turns and engagements, "
                                    "and no teams, rounds or fixtures.");
const Error league_full =
    ERROR_OF(ERROR_CONFLICT, "league_full", "A campaign can have at most 512 players.");
_Static_assert(MOST_ENTRANTS == 512, "league_full states the limit");
static const Error not_yours = ERROR_OF(ERROR_FORBIDDEN, "organisers_only",
                                        "Only an organiser can do this for another player.");

const Campaign *clubs_campaign(const Request *request, const char *id)
{
    const Campaign *campaign = id ? campaign_load(request->db, id) : NULL;
    return campaign && text_equal(campaign->club, request->subject.club) ? campaign : NULL;
}

const Error *forbids_adding_to(const Campaign *campaign)
{
    return !campaign->closed                ? NULL
           : campaign->kind == CAMPAIGN_MAP ? &campaign_over
                                            : &campaign_closed;
}

const Error *campaign_begin_change(Request *request, const char *id, const Campaign **campaign)
{
    subject_lock(request->db, id);
    *campaign = campaign_load(request->db, id);
    return forbids_adding_to(*campaign);
}

const Error *league_begin_change(Request *request, const Campaign **league)
{
    const Error *error = campaign_begin_change(request, request->subject.id, league);
    return (*league)->kind == CAMPAIGN_MAP ? &not_a_league : error;
}

const char *named_player(const Request *request)
{
    const char *player = pairs_find(request->parameters, "player");
    bool has_account = false;
    return is_id(player) &&
                   battle_find_player(request->db, request->subject.club, player, &has_account)
               ? player
               : NULL;
}

const Error *forbids_acting_for(const Request *request, const char *player)
{
    const Actor *actor = &request->subject.actor;
    return actor->organiser || text_equal(actor->player, player) ? NULL : &not_yours;
}

const Error *forbids_ruling_between(const Request *request, const char *first, const char *second)
{
    const Actor *actor = &request->subject.actor;
    const char *opponent = text_equal(actor->player, first)    ? second
                           : text_equal(actor->player, second) ? first
                                                               : NULL;
    bool has_account = false;
    if (opponent && !actor->only_organiser)
        battle_find_player(request->db, request->subject.club, opponent, &has_account);
    return has_account ? &own_game : NULL;
}

void log_deed(const Request *request, const Campaign *campaign, LogEntry entry)
{
    entry.club = request->subject.club;
    entry.campaign = campaign ? campaign->id : NULL;
    entry.actor = request->subject.actor.player;
    club_log_add(request->db, entry);
}
