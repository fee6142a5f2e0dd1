/* The one table of routes, in a group for each file of this folder. */
#pragma once

#include "api/http/route.h"

#define ROUTE_GROUP(name, about, rows)                                                             \
    {                                                                                              \
        (name), (about), (rows), COUNT_OF(rows)                                                    \
    }

extern const RouteGroup battle_routes, battle_preview_routes, likeness_routes, photo_routes,
    stats_routes, rating_routes, campaign_routes, standing_routes, entrant_routes, round_routes,
    fixture_routes, misfit_routes, campaign_list_routes, force_routes, task_routes, night_routes,
    news_routes, log_routes, calendar_routes, army_file_routes, army_routes, army_revision_routes,
    army_sharing_routes, catalogue_routes, catalogue_file_routes, import_routes, ruleset_routes,
    club_routes, player_routes, invite_routes, claim_routes, merge_routes, forgetting_routes,
    user_routes, token_routes, session_routes, site_routes;
extern const RouteGroup battle_event_routes, battle_account_routes, backup_routes, storage_routes,
    admin_routes, status_routes;
extern const RouteGroup map_routes, map_side_routes, map_image_routes, map_turn_routes,
    map_order_routes, map_view_routes, map_ruling_routes, map_damage_routes, map_engagement_routes,
    map_settlement_routes, map_scenario_routes;

/* A row for each tool in the registry of rule systems. */
RouteGroup rule_tool_routes(Arena *arena);

RouteTable route_table(Arena *arena);
