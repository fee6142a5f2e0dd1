#include "api/maps/encounter.h"

#include "db/map_engagements.h"
#include "db/map_worlds.h"

static const Error settled =
    ERROR_OF(ERROR_CONFLICT, "engagement_settled", "That has been settled already.");
static const Error taken = ERROR_OF(ERROR_CONFLICT, "engagement_taken", "It has a battle already.");
static const Error not_fighting =
    ERROR_OF(ERROR_FORBIDDEN, "not_your_side", "Only the sides that fight can do this.");
static const Error cannot_reopen =
    ERROR_OF(ERROR_CONFLICT, "cannot_reopen",
             "Only what was settled without a battle, in the open turn, can be taken back.");

const Error *approach_engagement(Request *request, Encounter *at)
{
    const Error *error = station_take(request, &at->station);
    if (error)
        return error;
    MapEngagementFilter filter = {.id = id_in_path(request, "engagement")};
    MapEngagements found = filter.id && station_filter(&at->station, &filter.side)
                               ? map_engagements_find(request->db, at->station.map, filter, NULL)
                               : (MapEngagements){0};
    if (!found.count)
        return &not_found;
    at->engagement = found.items;
    at->world = map_world_load(request->db, at->station.map);
    for (size_t i = 0; i < at->world->engagements_count; i++)
        if (text_equal(at->world->engagements[i].id, filter.id))
            at->engagement = &at->world->engagements[i];
    return NULL;
}

const Error *engagement_forbids(const Station *station, const MapEngagement *engagement,
                                EngagementAction action)
{
    MapSides sides = map_engaged_sides(engagement, false);
    bool fights = station->side && map_sides_include(&sides, station->side->name);
    bool rules = action == CAN_RULE || action == CAN_REOPEN;
    if (rules && !station->seer)
        return &seers_only;
    if (!rules && !fights && (!station->seer || action == CAN_CONCEDE || action == CAN_PROPOSE))
        return &not_fighting;
    if (action == CAN_REOPEN)
        return engagement->settled_in == station->map->turn &&
                       engagement->status != ENGAGEMENT_FOUGHT
                   ? NULL
                   : &cannot_reopen;
    if (engagement->status != ENGAGEMENT_WAITING)
        return &settled;
    if (!rules && station->map->campaign->closed)
        return &campaign_over;
    return action == CAN_REPORT && engagement->battle ? &taken : NULL;
}
