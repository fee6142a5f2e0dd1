#include "db/map_scenarios.h"

#include "db/armies.h"
#include "db/campaign_lists.h"
#include "db/map_sides.h"
#include "db/query.h"

const char *map_scenario(Db *db, const Map *map)
{
    return row_text(QUERY(db, map_scenario, .campaign = map->campaign->id), 0, "scenario");
}

void map_set_scenario(Db *db, const Map *map, const char *scenario)
{
    QUERY(db, map_set_scenario, .campaign = map->campaign->id, .scenario = scenario);
}

void map_side_rename(Db *db, Map *map, const char *side, const char *name)
{
    QUERY(db, map_side_rename, .campaign = map->campaign->id, .side = side, .name = name);
    map->roster = map_roster_load(db, map->campaign->id);
}

void map_issue_list(Db *db, const Map *map, const char *player, const char *army)
{
    campaign_list_submit(db, map->campaign, player, army, 1);
    QUERY(db, map_mark_army_issued, .club = map->campaign->club, .army = army);
}

const char *const *map_withdraw_issued_lists(Db *db, const Map *map, const char *side)
{
    const PGresult *rows =
        QUERY(db, map_withdraw_issued_lists, .campaign = map->campaign->id, .side = side);
    for (int row = 0; row < PQntuples(rows); row++) {
        army_delete(db, row_text(rows, row, "army_id"));
        QUERY(db, map_discard_issued_army, .army = row_text(rows, row, "army_id"));
    }
    return column_texts(db, rows, "command");
}
