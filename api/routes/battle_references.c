#include "api/routes/battle_references.h"

#include "core/rulesets/registry.h"
#include "db/armies.h"
#include "db/battles.h"
#include "db/campaigns.h"

static int revision_as_played(const Report *report, const char *army)
{
    for (size_t i = 0; report && i < report->sides_count; i++)
        for (size_t place = 0; place < report->sides[i].participants_count; place++)
            if (text_equal(report->sides[i].participants[place].army, army))
                return report->sides[i].participants[place].army_revision;
    return 0;
}

void resolve_own_army(Request *request, Participant *participant, const char *pointer,
                      Error **error)
{
    participant->army_revision =
        army_own_revision(request->db, participant->army, request->caller.viewer.account);
    if (!participant->army_revision)
        error_add_fault(request->arena, error, pointer, "You have no such army.");
    else if (!participant->faction)
        participant->faction =
            army_faction(request->db, participant->army, participant->army_revision);
}

static void resolve_side(Request *request, Report *report, size_t side, const Report *previous,
                         Error **error)
{
    Arena *arena = request->arena;
    for (size_t place = 0; place < report->sides[side].participants_count; place++) {
        Participant *participant = &report->sides[side].participants[place];
        if (!battle_find_player(request->db, request->subject.club, participant))
            error_add_fault(arena, error, report_pointer(arena, side, place, "player"),
                            "This club has no such player.");
        participant->army_revision = revision_as_played(previous, participant->army);
        if (participant->army && !participant->army_revision)
            resolve_own_army(request, participant, report_pointer(arena, side, place, "army"),
                             error);
    }
}

static void check_campaign(Request *request, const Report *report, Error **error)
{
    Arena *arena = request->arena;
    const char *game = campaign_game(request->db, report->campaign, request->subject.club);
    const Ruleset *ruleset = ruleset_find(game);
    if (!game)
        error_add_fault(arena, error, "/campaign", "This club has no such campaign.");
    else if (!text_equal(game_key(arena, game), game_key(arena, report->game)))
        error_add_fault(arena, error, "/game", "That campaign's battles are games of %s.",
                        ruleset ? ruleset->name : game);
}

const Error *resolve_report(Request *request, Report *report, const Report *previous)
{
    Error *error = NULL;
    report_validate(request->arena, report, &error);
    for (size_t side = 0; side < report->sides_count; side++)
        resolve_side(request, report, side, previous, &error);
    if (report->campaign)
        check_campaign(request, report, &error);
    return error ? error : battle_forbids_report(report, request->subject.actor);
}
