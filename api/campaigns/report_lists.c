#include "api/campaigns/report_lists.h"

#include "api/campaigns/list_guards.h"
#include "db/armies.h"
#include "db/campaign_lists.h"

typedef struct {
    Request *request;
    const Campaign *campaign;
    const Report *report;
    const Report *previous; /* that it corrects, or NULL */
    bool hidden; /* a league's battle shows its armies, so the caller adds only those they see */
} Filing;

static const char *day_of(const Filing *filing)
{
    if (filing->report->played_on)
        return filing->report->played_on;
    return filing->previous ? filing->previous->played_on : filing->campaign->today;
}

/* Once a battle has a result it keeps the league's list, unless it is moved to another day. */
static bool keeps_list(const Filing *filing, const Command *command, const Participant *before)
{
    const Report *previous = filing->previous;
    if (!previous || !before || !before->army || !report_has_results(previous) ||
        !text_equal(previous->campaign, filing->campaign->id))
        return false;
    if (filing->report->played_on && !text_equal(filing->report->played_on, previous->played_on))
        return false;
    return filing->campaign->settings.forces_persist ||
           submission_of(command->lists, command->lists_count, before->army, before->army_revision);
}

/* Whether the participant's army is one of their own choosing, and not the league's list. */
static bool brings_another_army(const Filing *filing, const Command *command,
                                const Participant *participant)
{
    if (!participant->army || filing->campaign->settings.forces_persist)
        return false;
    for (size_t i = 0; i < command->lists_count; i++)
        if (text_equal(command->lists[i].army, participant->army))
            return false;
    return true;
}

static void give_list(const Filing *filing, Participant *participant)
{
    Db *db = filing->request->db;
    Command command = campaign_command(db, filing->campaign, participant_entrant(participant));
    if (brings_another_army(filing, &command, participant) ||
        !(command.confidants || may_see_list(filing->request, &command, filing->hidden)))
        return;
    const Participant *before = report_forerunner(filing->previous, participant);
    if (keeps_list(filing, &command, before)) {
        participant->army = before->army;
        participant->army_revision = before->army_revision;
    } else if (command.list) {
        const Submission *list = submission_on(command.lists, command.lists_count, day_of(filing));
        participant->army = list->army;
        participant->army_revision = list->revision;
    }
    if (command.confidants && command.list)
        participant->faction = NULL; /* which every reader of the result would learn */
    else if (participant->army && !participant->faction)
        participant->faction = army_faction(db, participant->army, participant->army_revision);
}

static void check_losses(const Filing *filing, const Participant *participant, const char *pointer,
                         Error **error)
{
    Arena *arena = filing->request->arena;
    const Participant *before = report_forerunner(filing->previous, participant);
    const Sheet *sheet = NULL;
    for (size_t i = 0; i < participant->losses_count; i++) {
        const Loss *loss = &participant->losses[i];
        if (participant_has_loss(before, loss->unit))
            continue;
        if (!participant->army) {
            error_add_fault(arena, error, pointer, "Losses need a list, and this player has none.");
            return;
        }
        if (!sheet)
            sheet = army_load(filing->request->db, participant->army, participant->army_revision)
                        ->judged.sheet;
        if (!sheet_find_piece(sheet, loss->unit))
            error_add_fault(arena, error, text_format(arena, "%s/%zu/unit", pointer, i),
                            "The list that fought this battle has no such unit.");
    }
}

static bool takes_lists(const Campaign *campaign)
{
    return campaign && campaign->settings.lists != LISTS_NONE;
}

static bool give_lists(const Filing *filing, const Report *report)
{
    bool changed = false;
    for (const Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; place < side->participants_count; place++) {
            Participant *participant = &side->participants[place];
            Participant before = *participant;
            give_list(filing, participant);
            changed |= participant->army_revision != before.army_revision ||
                       (before.army && !text_equal(participant->army, before.army));
        }
    }
    return changed;
}

bool forces_complete_report(Request *request, Report *report, const Battle *battle)
{
    const Campaign *campaign =
        report->campaign ? campaign_load(request->db, report->campaign) : NULL;
    return takes_lists(campaign) &&
           give_lists(&(Filing){request, campaign, report, &battle->report,
                                campaign_lists_hidden(request->db, campaign)},
                      report);
}

void forces_field_lists(Request *request, const Campaign *campaign, Report *report)
{
    if (takes_lists(campaign))
        give_lists(&(Filing){request, campaign, report}, report);
}

void forces_resolve_report(Request *request, const Campaign *campaign, Report *report,
                           const Battle *battle, Error **error)
{
    Filing filing = {request, campaign, report, battle ? &battle->report : NULL,
                     campaign && campaign_lists_hidden(request->db, campaign)};
    bool fogged = campaign && campaign_is_under_fog(campaign); /* so battle_fog.h judges losses */
    bool gives_lists =
        takes_lists(campaign) && (fogged || !filing.hidden || report_has_results(report));
    for (size_t side = 0; side < report->sides_count; side++) {
        for (size_t place = 0; place < report->sides[side].participants_count; place++) {
            Participant *participant = &report->sides[side].participants[place];
            if (gives_lists)
                give_list(&filing, participant);
            if (participant->losses_count && !fogged)
                check_losses(&filing, participant,
                             report_pointer(request->arena, side, place, "losses"), error);
        }
    }
}
