#include "api/routes/table.h"

#include <string.h>

RouteTable route_table(Arena *arena)
{
    /* The first path that fits is taken, so /armies/import comes before /armies/{army}. */
    // clang-format off
    const RouteGroup groups[] = {
        battle_routes, stats_routes, rating_routes, campaign_routes, standing_routes,
        army_file_routes, army_routes, army_revision_routes, army_sharing_routes,
        catalogue_routes, catalogue_file_routes, import_routes,
        ruleset_routes, rule_tool_routes(arena),
        club_routes, player_routes, invite_routes,
        user_routes, token_routes, session_routes, site_routes,
    };
    // clang-format on
    const RouteGroup *coming[] = {&entrant_routes,    &round_routes,          &fixture_routes,
                                  &misfit_routes,     &battle_preview_routes, &campaign_list_routes,
                                  &force_routes,      &claim_routes,          &merge_routes,
                                  &forgetting_routes, &task_routes,           &night_routes,
                                  &news_routes,       &calendar_routes,       &log_routes,
                                  &photo_routes,      &likeness_routes};
    RouteGroup *all = ARENA_NEW(arena, RouteGroup, COUNT_OF(groups) + COUNT_OF(coming));
    memcpy(all, groups, sizeof groups);
    size_t count = COUNT_OF(groups);
    for (size_t i = 0; i < COUNT_OF(coming); i++)
        if (coming[i])
            all[count++] = *coming[i];
    return (RouteTable){all, count};
}
