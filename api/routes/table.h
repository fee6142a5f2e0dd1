/* The one table of routes, in a group for each file of this folder. */
#pragma once

#include "api/http/route.h"

#define ROUTE_GROUP(name, about, rows)                                                             \
    {                                                                                              \
        (name), (about), (rows), COUNT_OF(rows)                                                    \
    }

extern const RouteGroup site_routes, user_routes, session_routes, token_routes, club_routes,
    player_routes, invite_routes, army_routes, army_file_routes, army_revision_routes,
    army_sharing_routes, catalogue_routes, catalogue_file_routes, campaign_routes, battle_routes,
    stats_routes, rating_routes, import_routes, ruleset_routes, standing_routes;

/* Weak while their files are being written. */
extern const RouteGroup entrant_routes __attribute__((weak)), round_routes __attribute__((weak)),
    fixture_routes __attribute__((weak)), misfit_routes __attribute__((weak)),
    battle_preview_routes __attribute__((weak)), campaign_list_routes __attribute__((weak)),
    force_routes __attribute__((weak)), claim_routes __attribute__((weak)),
    merge_routes __attribute__((weak)), forgetting_routes __attribute__((weak)),
    task_routes __attribute__((weak)), night_routes __attribute__((weak)),
    news_routes __attribute__((weak)), calendar_routes __attribute__((weak)),
    log_routes __attribute__((weak)), photo_routes __attribute__((weak)),
    likeness_routes __attribute__((weak));

/* A row for each tool in the registry of rule systems. */
RouteGroup rule_tool_routes(Arena *arena);

RouteTable route_table(Arena *arena);
