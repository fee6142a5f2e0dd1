/* Campaigns and their settings. */
#pragma once

#include "core/campaign/settings.h"
#include "db/db.h"

typedef enum { CAMPAIGN_LEAGUE, CAMPAIGN_MAP } CampaignKind;
extern const char *const campaign_kind_names[];

typedef struct {
    const char *name;
    const char *game;
    CampaignKind kind;
    const char *description;
    Settings settings;
    bool settings_given;

    /* Looked up, never sent. */
    const char *id;
    const char *club;
    const char *today; /* where the club is */
    bool closed;
    int round;        /* the latest to have started, or 0 */
    int points_limit; /* in that round, or 0 for none */
} Campaign;

static inline bool campaign_is_under_fog(const Campaign *campaign)
{
    return campaign->kind == CAMPAIGN_MAP && !campaign->closed;
}

/* Its settings must have been through settings_complete. Returns its id. */
const char *campaign_add(Db *db, const char *club, const char *umpire, const Campaign *campaign);

/* Returns false, and changes nothing, if that would change the game of one that has battles,
 * or of a map that has started. */
bool campaign_update(Db *db, const char *id, const Campaign *campaign);

void campaign_set_closed(Db *db, const char *id, bool closed);

/* NULL if there is none. */
const Campaign *campaign_load(Db *db, const char *id);

Record campaign_get(Db *db, const char *id);
Records campaign_page(Db *db, const char *club, const Page *page);
