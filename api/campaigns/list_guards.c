#include "api/campaigns/list_guards.h"

const Error lists_not_taken =
    ERROR_OF(ERROR_CONFLICT, "lists_not_taken",
             "This league takes no lists. An organiser can change that in its settings.");
const Error lists_hidden =
    ERROR_OF(ERROR_FORBIDDEN, "lists_hidden", "Lists are hidden until everyone has submitted one.");

static const Error no_list =
    ERROR_OF(ERROR_NOT_FOUND, "not_found", "This player has not submitted a list.");
static const Error organisers_only =
    ERROR_OF(ERROR_FORBIDDEN, "organisers_only", "Only the club's organisers can do this.");
static const Error own_list = ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
                                       "This is your own army, so another organiser must do this.");

const Error *approach_command(Request *request, Approach *approach)
{
    const char *id = request->subject.id;
    if (request->route->db != DB_WRITE)
        approach->campaign = campaign_load(request->db, id);
    else if (campaign_begin_change(request, id, &approach->campaign))
        return &campaign_closed;
    const char *player = named_player(request);
    if (!player)
        return &not_found;
    if (approach->campaign->settings.lists == LISTS_NONE)
        return &lists_not_taken;
    approach->command = campaign_command(request->db, approach->campaign, player);
    approach->hidden = campaign_lists_hidden(request->db, approach->campaign);
    return NULL;
}

const Error *approach_list(Request *request, Approach *approach)
{
    const Error *error = approach_command(request, approach);
    if (error)
        return error;
    if (!approach->command.list)
        return &no_list;
    return may_see_list(request, &approach->command, approach->hidden) ? NULL : &lists_hidden;
}

bool may_see_list(const Request *request, const Command *command, bool hidden)
{
    return !hidden || text_equal(command->player, request->subject.actor.player) ||
           (command->list && text_equal(command->list->account, request->caller.viewer.account));
}

const Error *forbids_ruling_on(const Request *request, const Command *command)
{
    const Actor *actor = &request->subject.actor;
    if (!actor->organiser)
        return &organisers_only;
    return text_equal(actor->player, command->player) && !actor->only_organiser ? &own_list : NULL;
}

void log_for_command(const Request *request, const Approach *approach, LogAction action,
                     const char *detail, const char *reason)
{
    log_deed(request, approach->campaign,
             (LogEntry){action, .player = approach->command.player,
                        .detail = approach->hidden ? NULL : detail, .reason = reason});
}
