/* Everything that a force is replayed from. No force is stored. */
#pragma once

#include "core/campaign/force.h"
#include "db/campaign_lists.h"

/* The command must have a list. */
const ForceFacts *force_facts(Db *db, const Campaign *campaign, const Command *command);

/* Of each of the commands that has a list, perhaps without the battles' titles and opponents. */
const ForceFacts *force_facts_of_all(Db *db, const Campaign *campaign, Commands commands,
                                     size_t *count);

/* Returns its id. */
const char *force_order_add(Db *db, const Campaign *campaign, const Command *command,
                            ForceOrder order);
void force_order_undo(Db *db, const char *id);
