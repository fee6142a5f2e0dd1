#include "api/demo/maps.h"

#include "api/demo/sample_maps.h"
#include "api/maps/scenarios.h"
#include "api/maps/upkeep.h"
#include "db/battles.h"
#include "db/campaign_lists.h"
#include "db/clubs.h"
#include "db/map_engagements.h"
#include "db/map_sides.h"
#include "db/map_worlds.h"

typedef struct {
    Db *db;
    Map *map;
    const SampleMapBattle *sample;
    const MapEngagement *engagement;
} Fight;

static const MapEngagement *engagement_of(const MapWorld *world, MapUnitName name)
{
    for (size_t i = 0; i < world->engagements_count; i++) {
        const MapEngagement *engagement = &world->engagements[i];
        for (size_t k = 0; k < engagement->combatants_count; k++) {
            const TcsUnit *unit = &engagement->combatants[k].counter.unit;
            if (unit->number == name.number && text_equal(unit->side, name.side))
                return engagement;
        }
    }
    return NULL;
}

static bool is_engaged(const MapEngagement *engagement, const char *command)
{
    for (size_t i = 0; i < engagement->combatants_count; i++)
        if (text_equal(engagement->combatants[i].counter.command, command))
            return true;
    return false;
}

static Participant participant_of(const Fight *fight, const MapCommand *command, MapForces forces)
{
    const SampleMapBattle *sample = fight->sample;
    const Submission *list =
        campaign_command(fight->db, fight->map->campaign, command->player).list;
    Participant participant = {command->player, .army = list->army,
                               .losses = ARENA_NEW(db_arena(fight->db), Loss, sample->losses_count),
                               .army_revision = list->revision};
    const Force *force = map_force_of(forces, command->id);
    for (size_t i = 0; i < force->units_count; i++) {
        const Part *part = &force->by_id[i]->line->part;
        for (size_t k = 0; k < sample->losses_count; k++)
            if (text_equal(sample->losses[k].name, part->name))
                participant.losses[participant.losses_count++] =
                    (Loss){part->id, sample->losses[k].lost, !sample->losses[k].lost};
    }
    return participant;
}

static Side side_of(const Fight *fight, const MapSide *engaged, MapForces forces)
{
    Side side = {text_equal(engaged->name, fight->sample->winner.side) ? RESULT_WIN : RESULT_LOSS};
    side.participants = ARENA_NEW(db_arena(fight->db), Participant, engaged->commands_count);
    for (size_t i = 0; i < engaged->commands_count; i++)
        if (is_engaged(fight->engagement, engaged->commands[i].id))
            side.participants[side.participants_count++] =
                participant_of(fight, &engaged->commands[i], forces);
    return side;
}

static void fight_out(Db *db, Map *map, const SampleMapBattle *sample, int days_ago)
{
    const Campaign *campaign = map->campaign;
    Fight fight = {db, map, sample, engagement_of(map_world_load(db, map), sample->winner)};
    if (!fight.engagement)
        sample_is_wrong(sample->title, "its winner is not engaged");
    MapForces forces = map_forces_load(db, map);
    Side sides[] = {side_of(&fight, &map->roster.sides[0], forces),
                    side_of(&fight, &map->roster.sides[1], forces)};
    Report report = {
        .game = campaign->game,
        .campaign = campaign->id,
        .played_on = club_day(db, campaign->club, days_ago),
        .title = sample->title,
        .story = sample->story,
        .sides = sides,
        .sides_count = COUNT_OF(sides),
    };
    Step reported = {ACTION_REPORT, sides[0].participants[0].player, STATUS_REPORTED};
    const char *id = battle_add(db, campaign->club, &report, reported);
    map_engagement_attach(db, fight.engagement->id, id);
    battle_record(db, id, NULL,
                  (Step){ACTION_CONFIRM, sides[1].participants[0].player, STATUS_CONFIRMED});
    map_follow(db, campaign->id);
}

static void play_turn(Db *db, Map *map, const SampleMapTurn *turn, int days_ago)
{
    for (size_t side = 0; side < map->roster.count; side++) {
        const char *name = map->roster.sides[side].name;
        MapOrders orders = {ARENA_NEW(db_arena(db), TcsOrder, turn->orders_count)};
        for (size_t i = 0; i < turn->orders_count; i++)
            if (text_equal(turn->orders[i].side, name))
                orders.orders[orders.orders_count++] = turn->orders[i];
        map_orders_store(db, map, name, orders);
    }
    const Error *error = map_resolve_turn(db, map, RESOLVED_BY_UMPIRE, map->umpire);
    if (error)
        sample_is_wrong(map->campaign->name, error->detail);
    for (size_t i = 0; i < turn->battles_count; i++)
        fight_out(db, map, &turn->battles[i], days_ago);
}

static void run(Db *db, const char *club, const SampleMap *sample, const Participant *players)
{
    Campaign campaign = sample->league;
    campaign.kind = CAMPAIGN_MAP;
    settings_suit_a_map(&campaign.settings);
    const char *id = sample_league_add(db, club, players[0].player, campaign);
    map_add(db, id, TCS_MODERN);

    Map *map = map_hold(db, id);
    for (size_t i = 0; i < sample->sides_count; i++) {
        const SampleMapSide *side = &sample->sides[i];
        map_side_put(db, map, side->name, (int)i);
        for (size_t k = 0; k < side->players_count; k++)
            map_seat(db, map, side->name, players[side->players[k]].player, NULL);
    }
    map = map_load(db, id);
    const Error *error = scenario_load(db, map, scenario_find(db_arena(db), sample->scenario));
    if (error)
        sample_is_wrong(campaign.name, error->detail);
    map_start(db, map);
    for (size_t i = 0; i < sample->turns_count; i++)
        play_turn(db, map, &sample->turns[i],
                  sample->days_ago - map->layout.pace.turn_days * map->turn);
}

void maps_run(Db *db, const char *club, const Participant *players)
{
    const SampleMaps *sample = sample_maps(db_arena(db));
    for (size_t i = 0; i < sample->maps_count; i++)
        run(db, club, &sample->maps[i], players);
}
