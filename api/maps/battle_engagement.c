#include "api/maps/battle_engagement.h"

#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "db/battles.h"
#include "db/map_battles.h"
#include "db/map_engagements.h"

static const Error unnamed =
    ERROR_OF(ERROR_FORBIDDEN, "under_fog",
             "A player who has no side must name the engagement. Ask one of its players to "
             "report it, or to open the table.");
static const Error refought =
    ERROR_OF(ERROR_CONFLICT, "engagement_taken",
             "Its engagement has had another battle since. Void that one first.");
static const Error overtaken =
    ERROR_OF(ERROR_CONFLICT, "engagement_settled",
             "Its engagement has been settled, or joined by others, since this battle was voided.");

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
    if (!map_report_fits(named, report, map_battle_allegiances(db, battle), true, &kept))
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

/* One that was settled in a published turn keeps its battle, so that a correction is noticed. So
 * does one that was fought, against any correction that has yet to be confirmed; and against the
 * players, one that has a result, or its loser could take the losses and still fight again. */
static const MapEngagement *bound_to(Db *db, const Station *station, const char *battle)
{
    const Map *map = station->map;
    MapEngagements had =
        map_engagements_find(db, map, (MapEngagementFilter){.battle = battle}, NULL);
    if (!had.count)
        return NULL;
    if (!had.items->settled_in)
        return !station->seer && map_battle_was_played(db, battle) ? had.items : NULL;
    if (had.items->settled_in < map->turn || map->campaign->closed)
        return had.items;
    Battle now = battle_load(db, battle);
    bool unanswered = battle_status(&now) == STATUS_REPORTED;
    return had.items->status == ENGAGEMENT_FOUGHT && unanswered ? had.items : NULL;
}

/* Were it found for them, anyone in the club could learn who is engaged, and with what. */
static bool must_name_it(const Station *station, const Report *report)
{
    return !station->side && !station->sees_all && report_participant(report, station->player);
}

static const Error *attach(Db *db, const Station *station, const char *battle, const Report *report,
                           bool is_new)
{
    const Map *map = station->map;
    if (report->engagement) {
        const Error *error = check_named(db, map, battle, report);
        if (error)
            return error;
    }
    const MapEngagement *bound = bound_to(db, station, battle);
    if (bound && report->engagement && !text_equal(report->engagement, bound->id))
        return fault(db_arena(db), ERROR_CONFLICT, "engagement_settled",
                     "This battle has fought another engagement. Void it, and report afresh.");
    if (bound)
        return NULL;
    if (report->engagement_given) {
        map_engagement_attach(db, report->engagement, battle);
    } else if (is_new) {
        if (must_name_it(station, report))
            return &unnamed;
        MapEngagements open = map_engagements_open(db, map);
        const MapEngagement *likeliest = map_engagement_reported(
            open.items, open.count, report, map_battle_allegiances(db, battle));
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
    Station station = station_at(request, map_hold(db, report->campaign));
    const Error *error = attach(db, &station, battle, report, is_new);
    if (!error)
        map_follow(db, report->campaign);
    return error;
}

const Error *map_restore_battle(Db *db, const char *battle, const Report *report)
{
    if (!campaign_has_map(db, report->campaign))
        return NULL;
    const Map *map = map_hold(db, report->campaign);
    bool held;
    const char *id = map_engagement_given(db, battle, &held);
    if (!id)
        return NULL;
    MapEngagements found = map_engagements_find(db, map, (MapEngagementFilter){.id = id}, NULL);
    if (!found.count)
        return &overtaken;
    const MapEngagement *engagement = found.items;
    if (!held && engagement->battle)
        return &refought;
    if (engagement->status != ENGAGEMENT_WAITING)
        return held ? NULL : &overtaken;
    MapSides kept;
    MapBattle restored = map_battle_load(db, battle);
    if (!map_report_fits(engagement, &restored.report, restored.allegiances, true, &kept))
        return &overtaken;
    map_engagement_attach(db, id, battle);
    return NULL;
}
