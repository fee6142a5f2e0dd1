#include "api/campaigns/list_guards.h"

const Error lists_not_taken =
    ERROR_OF(ERROR_CONFLICT, "lists_not_taken",
             "This league takes no lists. An organiser can change that in its settings.");
const Error lists_hidden =
    ERROR_OF(ERROR_FORBIDDEN, "lists_hidden", "Lists are hidden until everyone has submitted one.");

static const Error lists_under_fog =
    ERROR_OF(ERROR_FORBIDDEN, "lists_hidden",
             "Another side's lists and forces are secret until the campaign is over.");
static const Error no_list =
    ERROR_OF(ERROR_NOT_FOUND, "not_found", "This player has not submitted a list.");
static const Error organisers_only =
    ERROR_OF(ERROR_FORBIDDEN, "organisers_only", "Only the club's organisers can do this.");
static const Error umpire_rules =
    ERROR_OF(ERROR_FORBIDDEN, "umpire_only", "The umpire has no side, so only they can do this.");
static const Error own_list = ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
                                       "This is your own army, so another organiser must do this.");

const Error *approach_command(Request *request, Approach *approach)
{
    const char *id = request->subject.id;
    if (request->route->db != DB_WRITE)
        approach->campaign = campaign_load(request->db, id);
    else if (campaign_begin_change(request, id, &approach->campaign))
        return forbids_adding_to(approach->campaign);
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
    return may_see_list(request, &approach->command, approach->hidden)
               ? NULL
               : why_hidden(&approach->command);
}

const Error *why_hidden(const Command *command)
{
    return command->confidants ? &lists_under_fog : &lists_hidden;
}

bool is_confidant(const Command *command, const char *player)
{
    for (size_t i = 0; i < command->confidants_count; i++)
        if (text_equal(command->confidants[i], player))
            return true;
    return false;
}

bool may_see_list(const Request *request, const Command *command, bool hidden)
{
    const char *player = request->subject.actor.player;
    return !hidden ||
           (command->confidants ? is_confidant(command, player)
                                : text_equal(command->player, player)) ||
           (command->list && text_equal(command->list->account, request->caller.viewer.account));
}

bool may_see_force(const Request *request, const Command *command, bool hidden)
{
    return command->confidants ? is_confidant(command, request->subject.actor.player)
                               : may_see_list(request, command, hidden);
}

bool may_order_counters(const Request *request, const Command *command)
{
    const char *player = request->subject.actor.player;
    return is_confidant(command, player) &&
           (command->guest || !command->active || text_equal(player, command->player) ||
            text_equal(player, command->seer));
}

const Error *forbids_picking_for(const Request *request, const Command *command)
{
    return may_order_counters(request, command) ? NULL
                                                : forbids_acting_for(request, command->player);
}

const Error *forbids_ruling_on(const Request *request, const Command *command)
{
    const Actor *actor = &request->subject.actor;
    if (!actor->organiser)
        return &organisers_only;
    if (command->confidants && !is_confidant(command, actor->player))
        return &lists_under_fog;
    if (command->seer && !text_equal(actor->player, command->seer))
        return &umpire_rules;
    return text_equal(actor->player, command->player) && !actor->only_organiser ? &own_list : NULL;
}

static const Error fought_since =
    ERROR_OF(ERROR_FORBIDDEN, "organisers_only",
             "This force has fought since, so only an organiser can undo that.");

/* Its owner may think again about a downgrade until the force next fights. */
const Error *forbids_undoing(const Request *request, const Approach *at, const Force *force,
                             const ForceOrder *order)
{
    bool commands = may_order_counters(request, &at->command) ||
                    text_equal(at->command.player, request->subject.actor.player);
    if (commands && order->kind == FORCE_DAMAGE)
        return NULL;
    const Error *error = forbids_ruling_on(request, &at->command);
    if (!error || order->kind != FORCE_DOWNGRADE || !commands)
        return error;
    const ForceFacts *facts = force->facts;
    if (order->misfit ||
        text_equal(order->battle, facts->engagements[facts->engagements_count - 1].battle))
        return NULL;
    return request->subject.actor.organiser ? error : &fought_since;
}

void log_for_command(const Request *request, const Approach *approach, LogAction action,
                     const char *detail, const char *reason)
{
    log_deed(request, approach->campaign,
             (LogEntry){action, .player = approach->command.player,
                        .detail = approach->hidden ? NULL : detail, .reason = reason});
    /* The other sides cannot read that entry, and have no umpire to read it for them. */
    bool favour = action == LOG_UNFREEZE_LIST || action == LOG_WAIVE || action == LOG_REINFORCE;
    if (favour && approach->command.confidants && !approach->command.seer)
        log_deed(request, approach->campaign,
                 (LogEntry){LOG_RULE_ON_FORCE, .player = approach->command.player});
}
