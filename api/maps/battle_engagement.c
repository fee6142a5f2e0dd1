#include "api/maps/battle_engagement.h"

#include "api/maps/upkeep.h"
#include "db/map_engagements.h"
#include "db/map_sides.h"

static const Error *fault(Arena *arena, ErrorKind kind, const char *code, const char *detail)
{
    return error_at(arena, kind, code, "/engagement", detail);
}

static const Error *no_such_engagement(Arena *arena)
{
    return fault(arena, ERROR_INVALID, "invalid",
                 "The campaign has no such engagement. It may have been joined to another.");
}

/* An engagement's id is shown only to those who may know of it, so naming it is proof enough. */
static const Error *check_named(Db *db, const Map *map, const char *battle, const Report *report)
{
    Arena *arena = db_arena(db);
    MapEngagements found =
        map_engagements_find(db, map, (MapEngagementFilter){.id = report->engagement}, NULL);
    if (!found.count)
        return no_such_engagement(arena);
    const MapEngagement *named = found.items;
    MapSides kept;
    if (!map_report_fits(named, report, map_allegiances(db, map), true, &kept))
        return fault(arena, ERROR_INVALID, "invalid",
                     "Each side of that engagement needs a player, or someone standing in for one, "
                     "on a side of its own.");
    if (text_equal(named->battle, battle))
        return NULL;
    if (named->battle)
        return fault(arena, ERROR_CONFLICT, "engagement_taken",
                     "That engagement has a battle already. Confirm or correct that one.");
    return named->status == ENGAGEMENT_WAITING ? NULL
                                               : fault(arena, ERROR_CONFLICT, "engagement_settled",
                                                       "That has been settled already.");
}

/* One that was settled in a published turn keeps its battle, so that a correction is noticed. */
static const MapEngagement *bound_for_good(Db *db, const Map *map, const char *battle)
{
    MapEngagements had =
        map_engagements_find(db, map, (MapEngagementFilter){.battle = battle}, NULL);
    return had.count && had.items->settled_in && had.items->settled_in < map->turn ? had.items
                                                                                   : NULL;
}

static const Error *attach(Db *db, const Map *map, const char *battle, const Report *report,
                           bool is_new)
{
    if (report->engagement) {
        const Error *error = check_named(db, map, battle, report);
        if (error)
            return error;
    }
    const MapEngagement *bound = bound_for_good(db, map, battle);
    if (bound && report->engagement && !text_equal(report->engagement, bound->id))
        return fault(db_arena(db), ERROR_CONFLICT, "engagement_settled",
                     "This battle settled another engagement, in a turn that has been published.");
    if (bound)
        return NULL;
    if (report->engagement_given) {
        map_engagement_attach(db, report->engagement, battle);
    } else if (is_new) {
        MapEngagements open = map_engagements_open(db, map);
        const MapEngagement *likeliest =
            map_engagement_reported(open.items, open.count, report, map_allegiances(db, map));
        if (likeliest)
            map_engagement_attach(db, likeliest->id, battle);
    }
    return NULL;
}

const Error *map_follow_report(Request *request, const char *battle, const Report *report,
                               const Report *previous)
{
    Db *db = request->db;
    bool is_new = !previous || !text_equal(previous->campaign, report->campaign);
    if (previous && is_new)
        map_follow(db, previous->campaign);
    if (!campaign_has_map(db, report->campaign))
        return report->engagement ? no_such_engagement(request->arena) : NULL;
    const Error *error = attach(db, map_hold(db, report->campaign), battle, report, is_new);
    if (!error)
        map_follow(db, report->campaign);
    return error;
}
