#include "api/routes/table.h"

#include <string.h>

RouteTable route_table(Arena *arena)
{
    /* The first path that fits is taken, so /armies/import comes before /armies/{army}. */
    // clang-format off
    const RouteGroup groups[] = {
        battle_routes, stats_routes, rating_routes, campaign_routes,
        army_file_routes, army_routes, army_revision_routes, army_sharing_routes,
        catalogue_routes, catalogue_file_routes, import_routes,
        ruleset_routes, rule_tool_routes(arena),
        club_routes, player_routes, invite_routes,
        user_routes, token_routes, session_routes, site_routes,
    };
    // clang-format on
    return (RouteTable){memcpy(arena_alloc(arena, sizeof groups), groups, sizeof groups),
                        COUNT_OF(groups)};
}
