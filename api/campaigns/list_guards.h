/* Who may see a command's list and force, and who may rule on them. */
#pragma once

#include "api/campaigns/guards.h"
#include "core/campaign/force.h"
#include "db/campaign_lists.h"

extern const Error lists_not_taken, lists_hidden;

/* A command as the caller comes to it. */
typedef struct {
    const Campaign *campaign;
    Command command;
    bool hidden; /* the campaign's lists are */
} Approach;

/* To the command of the path's {player}. A write locks the campaign, and is refused if that is
 * closed. */
const Error *approach_command(Request *request, Approach *approach);

/* The same, but refused unless it has a list, and the caller may see that. */
const Error *approach_list(Request *request, Approach *approach);

bool may_see_list(const Request *request, const Command *command, bool hidden);

/* Under a map's fog, owning the army is not enough to see what has become of it. */
bool may_see_force(const Request *request, const Command *command, bool hidden);

/* For someone who may not. */
const Error *why_hidden(const Command *command);

/* Whether a map's fog is over the command, and the player shares its secrets. */
bool is_confidant(const Command *command, const char *player);

/* On a map: its player and the seer may, and if it is a guest's or vacant, all its side. */
bool may_order_counters(const Request *request, const Command *command);

/* Why the caller may not pick the command's downgrades. */
const Error *forbids_picking_for(const Request *request, const Command *command);

/* Why the caller may not waive, unfreeze or reinforce for this command. */
const Error *forbids_ruling_on(const Request *request, const Command *command);

/* Why the caller may not take this order back. */
const Error *forbids_undoing(const Request *request, const Approach *at, const Force *force,
                             const ForceOrder *order);

/* Logs what was done to the command. The detail is left out while lists are hidden. */
void log_for_command(const Request *request, const Approach *approach, LogAction action,
                     const char *detail, const char *reason);
