#include "api/routes/table.h"

#include <string.h>

RouteTable route_table(Arena *arena)
{
    const RouteGroup groups[] = {
        battle_routes,  campaign_routes, army_routes,   ruleset_routes, rule_tool_routes(arena),
        club_routes,    player_routes,   invite_routes, user_routes,    token_routes,
        session_routes, site_routes,
    };
    return (RouteTable){memcpy(arena_alloc(arena, sizeof groups), groups, sizeof groups),
                        COUNT_OF(groups)};
}
