/* Who may see a command's list and force, and who may rule on them. */
#pragma once

#include "api/campaigns/guards.h"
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

/* Why the caller may not waive, unfreeze or reinforce for this command. */
const Error *forbids_ruling_on(const Request *request, const Command *command);

/* Logs what was done to the command. The detail is left out while lists are hidden. */
void log_for_command(const Request *request, const Approach *approach, LogAction action,
                     const char *detail, const char *reason);
