#include "api/maps/upkeep.h"

#include "api/campaigns/forces.h"
#include "api/maps/conflicts.h"
#include "core/map/contact.h"
#include "core/map/places.h"
#include "core/map/turn.h"
#include "db/club_log.h"
#include "db/force_facts.h"
#include "db/map_battles.h"
#include "db/map_notices.h"
#include "db/map_upkeep.h"
#include "db/map_worlds.h"
#include "db/rehearsal.h"

MapForces map_forces_load(Db *db, const Map *map)
{
    const Campaign *campaign = map->campaign;
    MapForces forces;
    forces.items = forces_replay(db, campaign, campaign_commands(db, campaign), &forces.count);
    return forces;
}

static void muster(Db *db, const Map *map, MapWorld *world)
{
    MapForces forces = map_forces_load(db, map);
    for (size_t i = 0; i < forces.count; i++)
        for (size_t side = 0; side < map->roster.count; side++)
            if (map_command_of_id(&map->roster.sides[side], forces.items[i].facts->command))
                map_muster(world, &world->pictures[side], &forces.items[i]);
}

/* A battle whose players have been changed to others' is the engagement's no longer. */
static void follow_battle(Db *db, MapWorld *world, MapEngagement *engagement)
{
    MapSides kept;
    bool decided = false;
    if (engagement->battle) {
        MapBattle battle = map_battle_load(db, engagement->battle);
        if (map_report_fits(engagement, &battle.report, battle.allegiances, true, &kept)) {
            decided = battle.counts;
        } else {
            engagement->dismissed = engagement->battle;
            engagement->battle = NULL;
            engagement->changed = true;
        }
    }
    map_follow_verdict(world, engagement, decided ? &kept : NULL);
}

void map_catch_up(Db *db, const Map *map, MapWorld *world)
{
    muster(db, map, world);
    if (map->campaign->closed)
        return;
    for (size_t i = 0; i < world->engagements_count; i++)
        follow_battle(db, world, &world->engagements[i]);
    map_review_engagements(world);
}

static void log_event(Db *db, const Map *map, LogEntry entry)
{
    entry.club = map->campaign->club;
    entry.campaign = map->campaign->id;
    club_log_add(db, entry);
}

/* Nobody wins by what they start with, and a preview must not lift the fog. */
static void end_if_won(Db *db, Map *map, const MapWorld *world)
{
    if (map->campaign->closed || map->turn == 1 || is_rehearsal(db) || !map_is_over(world))
        return;
    campaign_set_closed(db, map->campaign->id, true);
    log_event(db, map, (LogEntry){LOG_END_MAP});
    map->campaign = campaign_load(db, map->campaign->id);
}

static bool has_new_outcome(const MapWorld *world)
{
    for (size_t i = 0; i < world->engagements_count; i++)
        if (world->engagements[i].changed && world->engagements[i].status != ENGAGEMENT_WAITING)
            return true;
    return false;
}

const char *map_keep(Db *db, Map *map, MapWorld *world, const char *actor, const char *reason)
{
    bool settles = has_new_outcome(world);
    const char *notice = map_world_store(db, map, world, actor, reason);
    if (settles)
        end_if_won(db, map, world);
    return notice;
}

void map_follow(Db *db, const char *campaign)
{
    if (!campaign_has_map(db, campaign))
        return;
    Map *map = map_hold(db, campaign);
    if (map->campaign->closed)
        return;
    MapWorld *world = map_world_load(db, map);
    map_catch_up(db, map, world);
    map_tell_of_corrections(db, map, world);
    map_keep(db, map, world, NULL, NULL);
}

void map_follow_club(Db *db, const char *club)
{
    for (const char *const *id = maps_in_play(db, club); *id; id++)
        map_follow(db, *id);
}

const Error *map_rehearse_turn(Db *db, const Map *map, MapWorld *world)
{
    MapOrders orders[TCS_MOST_SIDES];
    for (size_t i = 0; i < world->pictures_count; i++)
        orders[i] = map_orders_load(db, map, map->turn, world->pictures[i].side);
    return map_resolve(world, orders);
}

const Error *map_resolve_turn(Db *db, Map *map, MapResolver resolver, const char *actor)
{
    MapWorld *world = map_world_load(db, map);
    map_catch_up(db, map, world);
    map_world_store(db, map, world, NULL, NULL);
    const Error *error = map_rehearse_turn(db, map, world);
    if (error)
        return error;
    log_event(db, map,
              (LogEntry){LOG_RESOLVE_TURN, .actor = actor, .round = map->turn,
                         .detail = actor ? NULL : map_resolver_names[resolver]});
    map_advance(db, map, resolver);
    map_world_publish(db, map, world);
    end_if_won(db, map, world);
    return NULL;
}

/* Why may be one side's secret, so only the umpire's own diary has it. */
static void tell_of_stall(Db *db, const Map *map, const Error *error)
{
    MapNotice notices[1 + TCS_MOST_SIDES] = {
        {NULL, NOTICE_ORDERS,
         text_format(db_arena(db), "The turn could not be resolved. %s", error->detail)}};
    for (size_t i = 0; i < map->roster.count; i++)
        notices[1 + i] =
            (MapNotice){map->roster.sides[i].name, NOTICE_ORDERS,
                        "The turn could not be resolved. The umpire is told why on publishing it."};
    map_notices_add(db, map, notices, 1 + map->roster.count, NULL, NULL);
}

void map_resolve_unasked(Db *db, Map *map, MapResolver resolver)
{
    const Error *error = map_resolve_turn(db, map, resolver, NULL);
    if (error && map_note_stall(db, map))
        tell_of_stall(db, map, error);
}

void map_resolve_if_ready(Db *db, Map *map)
{
    if (map->layout.pace.when_ready && map_all_are_ready(&map->roster, map->umpire_sees))
        map_resolve_unasked(db, map, RESOLVED_BY_READY);
}
