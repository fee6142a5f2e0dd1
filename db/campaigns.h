/* Campaigns, and the results that their tables are worked out from. */
#pragma once

#include "core/campaign/standings.h"
#include "db/db.h"

typedef enum { CAMPAIGN_LEAGUE } CampaignKind;
extern const char *const campaign_kind_names[];

typedef struct {
    const char *name;
    const char *game;
    CampaignKind kind;
    const char *description;
} Campaign;

Record campaign_add(Db *db, const char *club, const char *umpire, const Campaign *campaign);

/* No record, and no change, if that would change the game of a campaign that has battles. */
Record campaign_update(Db *db, const char *id, const Campaign *campaign);

Record campaign_get(Db *db, const char *id);
Records campaign_page(Db *db, const char *club, const Page *page);

/* NULL unless the campaign is this club's. */
const char *campaign_game(Db *db, const char *id, const char *club);

/* Each player's confirmed wins, draws and losses, not yet ranked. */
Standing *campaign_results(Db *db, const char *id, size_t *count);
