/* The lists that a campaign has frozen. They belong to a command, which a player can hand over. */
#pragma once

#include "core/campaign/submission.h"
#include "db/campaigns.h"

typedef struct {
    const char *id;       /* NULL for a player who has not been entered */
    const char *player;   /* who has it now, or had it last */
    const char **players; /* everyone who has had it */
    size_t players_count;
    const char *name;
    const char *sort_key;
    bool active;
    Submission *lists; /* oldest first; only the newest has its violations */
    size_t lists_count;
    const Submission *list; /* the newest, or NULL */
    bool guest;

    /* Only under a map's fog: the players who share its secrets, and which of them sees everything.
     */
    const char **confidants;
    size_t confidants_count;
    const char *seer;
} Command;

typedef struct {
    Command *items;
    size_t count;
} Commands;

/* In order of name. */
Commands campaign_commands(Db *db, const Campaign *campaign);

/* The one that this player of the campaign's club has, or once had. */
Command campaign_command(Db *db, const Campaign *campaign, const char *player);

/* Whether each list is still a secret from the other players. */
bool campaign_lists_hidden(Db *db, const Campaign *campaign);
void campaign_lists_reveal(Db *db, const Campaign *campaign);

/* Freezes that revision as the player's list, and enters them if need be. Returns false, and
 * changes nothing, if the campaign is full. */
bool campaign_list_submit(Db *db, const Campaign *campaign, const char *player, const char *army,
                          int revision);

void campaign_list_unfreeze(Db *db, const Submission *list);

/* `fault` is a ListFault's key. A NULL reason withdraws the waiver. */
void campaign_list_waive(Db *db, const Submission *list, const char *fault, const char *reason);
