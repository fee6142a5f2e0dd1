#include "api/routes/battle_references.h"

#include "api/campaigns/battle_fixture.h"
#include "api/campaigns/battle_fog.h"
#include "api/campaigns/guards.h"
#include "api/campaigns/report_lists.h"
#include "core/rulesets/registry.h"
#include "db/armies.h"
#include "db/battles.h"
#include "db/campaigns.h"

static int own_revision(const Request *request, const char *army)
{
    return army_own_revision(request->db, army, request->caller.viewer.account);
}

void resolve_army(Request *request, const Battle *battle, Participant *participant,
                  const char *pointer, Error **error)
{
    const Participant *played =
        battle ? battle_as_played(battle, participant->player, participant->army) : NULL;
    int own = own_revision(request, participant->army);
    bool settled = played && (report_has_results(&battle->report) || !own);
    participant->army_revision = settled ? played->army_revision : own;
    if (!participant->army_revision)
        error_add_fault(request->arena, error, pointer, "You have no such army.");
    else if (!participant->faction)
        participant->faction =
            army_faction(request->db, participant->army, participant->army_revision);
}

/* A list stays in a battle unless its player, or whoever lent it to them, takes it out. */
static const char *army_that_stays(const Request *request, const Battle *battle, const char *player)
{
    const Participant *before = battle ? report_participant(&battle->report, player) : NULL;
    if (!before || !before->army || text_equal(player, request->subject.actor.player))
        return NULL;
    return own_revision(request, before->army) ? NULL : before->army;
}

static void resolve_side(Request *request, Report *report, size_t side, const Battle *battle,
                         Error **error)
{
    Arena *arena = request->arena;
    for (size_t place = 0; place < report->sides[side].participants_count; place++) {
        Participant *participant = &report->sides[side].participants[place];
        const char *named[] = {participant->player, participant->stands_in_for};
        for (size_t i = 0; i < COUNT_OF(named) && named[i]; i++)
            if (!battle_find_player(request->db, request->subject.club, named[i],
                                    &participant->has_account))
                error_add_fault(arena, error,
                                report_pointer(arena, side, place, i ? "stands_in_for" : "player"),
                                "This club has no such player.");
        if (!participant->army)
            participant->army = army_that_stays(request, battle, participant->player);
        if (participant->army)
            resolve_army(request, battle, participant, report_pointer(arena, side, place, "army"),
                         error);
    }
}

/* Returns NULL unless the report's campaign is this club's. */
static const Campaign *resolve_campaign(Request *request, const Report *report, Error **error)
{
    Arena *arena = request->arena;
    subject_share(request->db, report->campaign); /* so that it cannot change meanwhile */
    const Campaign *campaign = clubs_campaign(request, report->campaign);
    if (!campaign) {
        error_add_fault(arena, error, "/campaign", "This club has no such campaign.");
        return NULL;
    }
    if (!text_equal(game_key(arena, campaign->game), game_key(arena, report->game)))
        error_add_fault(arena, error, "/game", "That campaign's battles are games of %s.",
                        game_name(campaign->game));
    return campaign;
}

static void resolve_comrades(Db *db, const Report *report)
{
    for (const Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; place < side->participants_count; place++) {
            Participant *participant = &side->participants[place];
            participant->comrades =
                fog_comrades(db, report->campaign, participant_entrant(participant),
                             &participant->comrades_count);
        }
    }
}

const Error *resolve_report(Request *request, Report *report, const Battle *battle)
{
    const Error *unseen = fog_admit_report(request, report, battle);
    if (unseen)
        return unseen;
    Error *error = NULL;
    if (battle)
        report_keep_unsaid(report, &battle->report);
    report_validate(request->arena, report, &error);
    for (size_t side = 0; side < report->sides_count; side++)
        resolve_side(request, report, side, battle, &error);
    report_take_fixtures_campaign(request, report);
    const Campaign *campaign = report->campaign ? resolve_campaign(request, report, &error) : NULL;
    if (!error)
        forces_resolve_report(request, campaign, report, battle, &error);
    const Error *refusal = error ? error : battle_forbids_report(report, request->subject.actor);
    if (refusal)
        return refusal;
    if (campaign && campaign->kind == CAMPAIGN_MAP)
        resolve_comrades(request->db, report);
    bool joins = campaign && !(battle && text_equal(battle->report.campaign, campaign->id));
    return joins && campaign->closed ? forbids_adding_to(campaign)
                                     : report_find_fixture(request, report, battle);
}
