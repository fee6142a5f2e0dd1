#include "api/routes/table.h"

#include <string.h>

RouteTable route_table(Arena *arena)
{
    /* The first path that fits is taken, so /armies/import comes before /armies/{army}. */
    // clang-format off
    const RouteGroup groups[] = {
        battle_routes, battle_preview_routes, likeness_routes, photo_routes,
        battle_event_routes, battle_account_routes,
        stats_routes, rating_routes,
        campaign_routes, standing_routes, entrant_routes, round_routes, fixture_routes,
        misfit_routes, campaign_list_routes, force_routes,
        map_routes, map_side_routes, map_image_routes, map_turn_routes, map_order_routes,
        map_view_routes, map_ruling_routes, map_damage_routes, map_engagement_routes,
        map_settlement_routes, map_scenario_routes,
        task_routes, night_routes, news_routes, log_routes, calendar_routes,
        army_file_routes, army_routes, army_revision_routes, army_sharing_routes,
        catalogue_routes, catalogue_file_routes, import_routes,
        ruleset_routes, rule_tool_routes(arena),
        club_routes, player_routes, invite_routes, claim_routes, merge_routes, forgetting_routes,
        user_routes, token_routes, session_routes, site_routes, backup_routes, storage_routes,
        admin_routes,
        status_routes,
    };
    // clang-format on
    return (RouteTable){memcpy(arena_alloc(arena, sizeof groups), groups, sizeof groups),
                        COUNT_OF(groups)};
}
