#include "db/campaigns.h"

#include "core/rulesets/registry.h"
#include "db/query.h"

const char *const campaign_kind_names[] = {"league", "map", NULL};

// clang-format off
#define CAMPAIGN(arena, campaign) \
    .name = (campaign)->name, .description = (campaign)->description, \
    .game = game_canonical(arena, (campaign)->game), .game_key = game_key(arena, (campaign)->game), \
    .settings = spec_encode(arena, &settings_spec, &(campaign)->settings)
// clang-format on

const char *campaign_add(Db *db, const char *club, const char *umpire, const Campaign *campaign)
{
    return row_text(QUERY(db, campaign_add, .club = club, .umpire = umpire,
                          .kind = campaign_kind_names[campaign->kind],
                          CAMPAIGN(db->arena, campaign)),
                    0, "id");
}

bool campaign_update(Db *db, const char *id, const Campaign *campaign)
{
    return PQntuples(QUERY(db, campaign_update, .id = id, CAMPAIGN(db->arena, campaign))) > 0;
}

void campaign_set_closed(Db *db, const char *id, bool closed)
{
    QUERY(db, campaign_set_closed, .id = id, .closed = sql_bool(closed));
}

const Campaign *campaign_load(Db *db, const char *id)
{
    const PGresult *rows = QUERY(db, campaign_get, .id = id);
    if (PQntuples(rows) == 0)
        return NULL;
    const Settings *settings = row_document(db, rows, 0, "settings", &settings_spec);
    Campaign *campaign = ARENA_NEW(db->arena, Campaign, 1);
    *campaign = (Campaign){
        .name = row_text(rows, 0, "name"),
        .game = row_text(rows, 0, "game"),
        .kind = (CampaignKind)row_choice(rows, 0, "kind", campaign_kind_names),
        .description = row_text(rows, 0, "description"),
        .settings = *settings,
        .id = row_text(rows, 0, "id"),
        .club = row_text(rows, 0, "club"),
        .today = row_text(rows, 0, "_today"),
        .closed = row_text(rows, 0, "closed_at") != NULL,
        .round = row_int(rows, 0, "round"),
        .points_limit = row_int(rows, 0, "points_limit"),
    };
    return campaign;
}

Record campaign_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, campaign_get, .id = id));
}

Records campaign_page(Db *db, const char *club, const Page *page)
{
    return all_records(db, QUERY(db, campaign_page, .club = club, PAGED_BY_ID(db, page)));
}
