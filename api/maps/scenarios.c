#include "api/maps/scenarios.h"

#include "api/army_saving.h"
#include "api/maps/upkeep.h"
#include "core/rulesets/registry.h"
#include "db/campaign_lists.h"
#include "db/catalogues.h"
#include "db/map_scenarios.h"
#include "db/map_sides.h"
#include "db/map_worlds.h"

#include <assert.h>
#include <string.h>

void scenario_recall(Db *db, const Map *map, const char *side)
{
    const Scenario *scenario =
        map->started ? NULL : scenario_find(db_arena(db), map_scenario(db, map));
    if (!scenario)
        return;
    MapWorld *world = map_world_load(db, map);
    MapPicture *picture = map_picture_of(world, side);
    if (!picture)
        return;
    const char *const *withdrawn = map_withdraw_issued_lists(db, map, side);
    size_t placed = picture->units_count;
    for (size_t i = 0; i < scenario->sides_count; i++)
        if (text_equal(scenario->sides[i].name, side))
            scenario_recall_counters(picture, &scenario->sides[i], withdrawn);
    if (picture->units_count < placed)
        map_tell(world, side, NOTICE_RULING, MAP_NOWHERE,
                 "Our army has been dealt afresh. Formations that we had renumbered or split are "
                 "off the map, and need placing again.");
    map_world_store(db, map, world, NULL, NULL);
}

/* It stands whatever the campaign's game and points limit, since nobody chose it. */
static void issue_list(Db *db, const Map *map, ScenarioHand hand, const char *player)
{
    const Campaign *campaign = map->campaign;
    Army army = scenario_army(db_arena(db), hand);
    army.catalogue = catalogue_starter(db, hand.side->starter);
    const char *id;
    const Error *error = army_save_new(db, NULL, &army, &id);
    assert(!error);
    (void)error;
    map_issue_list(db, map, player, id);

    const Submission *list = campaign_command(db, campaign, player).list;
    Scrutiny scrutiny =
        submission_scrutinise(db_arena(db), list, campaign->game, campaign->points_limit);
    for (size_t i = 0; i < scrutiny.faults_count; i++)
        campaign_list_waive(db, list, scrutiny.faults[i].key, "The scenario issued this list.");
}

/* A list of the player's own is left alone once any of it is on the map, or play has begun. */
static bool wants_a_list(Db *db, const Map *map, const MapPicture *picture,
                         const MapCommand *command)
{
    for (size_t i = 0; i < picture->units_count; i++)
        if (picture->units[i].parts_count && text_equal(picture->units[i].command, command->id))
            return false;
    return command->player &&
           !(map->started && campaign_command(db, map->campaign, command->player).list);
}

static void deal_side(Db *db, const Map *map, MapPicture *picture, const Scenario *scenario,
                      const ScenarioSide *army)
{
    const MapSide *side = map_side_named(&map->roster, army->name);
    const MapCommand **commands = ARENA_NEW(db_arena(db), const MapCommand *, side->commands_count);
    size_t count = 0;
    for (size_t i = 0; i < side->commands_count; i++)
        if (wants_a_list(db, map, picture, &side->commands[i]))
            commands[count++] = &side->commands[i];
    for (size_t i = 0; i < count; i++) {
        ScenarioHand hand = scenario_hand(scenario, army, i, count);
        if (hand.first == hand.end)
            break;
        issue_list(db, map, hand, commands[i]->player);
        scenario_deal_counters(db_arena(db), picture, hand, commands[i]->id);
    }
}

void scenario_deal(Db *db, Map *map)
{
    const Scenario *scenario = scenario_find(db_arena(db), map_scenario(db, map));
    if (!scenario)
        return;
    map->roster = map_roster_load(db, map->campaign->id);
    MapWorld *world = map_world_load(db, map);
    for (size_t i = 0; i < scenario->sides_count; i++) {
        MapPicture *picture = map_picture_of(world, scenario->sides[i].name);
        if (picture && scenario_awaits_deal(picture, &scenario->sides[i]))
            deal_side(db, map, picture, scenario, &scenario->sides[i]);
    }
    map_catch_up(db, map, world);
    map_keep(db, map, world, NULL, NULL);
}

static bool has_players(const MapSide *side)
{
    for (size_t i = 0; i < side->commands_count; i++)
        if (side->commands[i].player)
            return true;
    return false;
}

static const Error *forbids_loading(Arena *arena, const Map *map, const Scenario *scenario)
{
    const char *game = map->campaign->game;
    if (scenario->game && !text_equal(scenario->game, game))
        return error_new(arena, ERROR_CONFLICT, "wrong_game",
                         "%s is fought under %s, but this campaign plays %s.", scenario->name,
                         ruleset_find(scenario->game)->name,
                         ruleset_find(game) ? ruleset_find(game)->name : game);
    size_t manned = 0;
    for (size_t i = 0; i < map->roster.count; i++)
        manned += has_players(&map->roster.sides[i]);
    if (manned > scenario->sides_count)
        return error_new(arena, ERROR_CONFLICT, "too_many_sides",
                         "%s has %zu sides, but this campaign has players on %zu. Move some first.",
                         scenario->name, scenario->sides_count, manned);
    return NULL;
}

static bool has_side(const Scenario *scenario, const char *name)
{
    for (size_t i = 0; i < scenario->sides_count; i++)
        if (text_equal(scenario->sides[i].name, name))
            return true;
    return false;
}

/* The first side that the scenario does not have, of those with this colour if there is one. */
static const MapSide *side_to_rename(const MapRoster *roster, const Scenario *scenario, int colour)
{
    const MapSide *found = NULL;
    for (const MapSide *side = roster->sides; side < roster->sides + roster->count; side++)
        if (!has_side(scenario, side->name) && (!found || side->colour == colour))
            found = side;
    return found;
}

static void take_sides(Db *db, Map *map, const Scenario *scenario)
{
    for (size_t i = 0; i < map->roster.count; i++)
        if (!has_players(&map->roster.sides[i]))
            map_side_remove(db, map, map->roster.sides[i].name);
    map->roster = map_roster_load(db, map->campaign->id);
    for (size_t i = 0; i < scenario->sides_count; i++) {
        const ScenarioSide *side = &scenario->sides[i];
        const MapSide *other = side_to_rename(&map->roster, scenario, side->colour);
        if (other && !map_side_named(&map->roster, side->name))
            map_side_rename(db, map, other->name, side->name);
    }
    for (size_t i = 0; i < scenario->sides_count; i++)
        map_side_put(db, map, scenario->sides[i].name, scenario->sides[i].colour);
}

/* The organiser's own words stay, ahead of the scenario's. `earlier` are another scenario's. */
static const char *with_words(Arena *arena, const char *text, const char *earlier,
                              const char *words)
{
    const char *found = text && earlier ? strstr(text, earlier) : NULL;
    if (found)
        text = text_format(arena, "%.*s%s", (int)(found - text), text, found + strlen(earlier));
    const char *own = text_trim(arena, text ? text : "");
    const char *both = *own ? text_format(arena, "%s\n\n%s", own, words) : words;
    return text_length(both) <= LONGEST_RULES ? both : own;
}

static void brief(Db *db, const Map *map, const Scenario *scenario)
{
    Arena *arena = db_arena(db);
    const Scenario *earlier = scenario_find(arena, map_scenario(db, map));
    Campaign campaign = *map->campaign;
    campaign.description = with_words(arena, campaign.description,
                                      earlier ? earlier->briefing : NULL, scenario->briefing);
    campaign.settings.victory_conditions =
        with_words(arena, campaign.settings.victory_conditions,
                   earlier ? earlier->victory_conditions : NULL, scenario->victory_conditions);
    campaign_update(db, campaign.id, &campaign);
}

const Error *scenario_load(Db *db, Map *map, const Scenario *scenario)
{
    const Error *error = forbids_loading(db_arena(db), map, scenario);
    if (error)
        return error;
    brief(db, map, scenario);
    map_withdraw_issued_lists(db, map, NULL);
    map_wipe(db, map);
    take_sides(db, map, scenario);
    map_set_scenario(db, map, scenario->id);

    MapPace pace = map->layout.pace; /* which is the club's affair */
    map->layout = scenario->layout;
    map->layout.pace = pace;
    map_store_layout(db, map);
    MapWorld *world = map_world_load(db, map);
    scenario_lay_out(world, scenario);
    map_world_publish(db, map, world);
    scenario_deal(db, map);
    return NULL;
}
