#include "api/maps/tasks.h"

#include "api/maps/station.h"
#include "db/map_engagements.h"
#include "db/map_worlds.h"

typedef struct {
    Db *db;
    const Map *map;
    const char *whose; /* NULL for everyone's */
    LeagueTasks *tasks;
} Census;

static void add(const Census *census, const char *player, LeagueTask task)
{
    task.campaign = census->map->campaign->id;
    task.player = player;
    if (player && (!census->whose || text_equal(census->whose, player)))
        tasks_add(db_arena(census->db), census->tasks, task);
}

/* A counter of no command is any of its side's. */
static bool is_for(const MapUnit *counter, const MapCommand *command)
{
    return !counter->command || text_equal(counter->command, command->id);
}

static void add_placing(const Census *census, const MapSide *side)
{
    MapPicture picture =
        map_picture_load(census->db, census->map, side->name, (MapMoment){census->map->turn});
    for (const MapCommand *command = side->commands;
         command < side->commands + side->commands_count; command++) {
        bool placed = false;
        for (size_t i = 0; i < picture.units_count; i++)
            placed |= is_for(&picture.units[i], command);
        if (!placed)
            add(census, command->player, (LeagueTask){TASK_PLACE_UNITS});
    }
}

/* Nobody waits for a guest, whose units any of the side may order. */
static void add_orders(const Census *census, const MapSide *side)
{
    for (size_t i = 0; i < side->commands_count && !side->declared_ready; i++)
        if (!side->commands[i].ready && !side->commands[i].guest)
            add(census, side->commands[i].player,
                (LeagueTask){TASK_GIVE_ORDERS, .turn = census->map->turn});
}

/* A guest's command, or a vacant one, leaves the fight to the rest of the side. */
static bool falls_to(const MapEngagement *engagement, const MapSide *side,
                     const MapCommand *command)
{
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const MapCombatant *combatant = &engagement->combatants[i];
        if (combatant->late || !text_equal(combatant->counter.unit.side, side->name))
            continue;
        const MapCommand *own = map_command_of_id(side, combatant->counter.command);
        if (own == command || !own || !own->player || own->guest)
            return true;
    }
    return false;
}

/* Once it has a battle, that has tasks of its own. */
static void add_fighting(const Census *census, const MapSide *side, MapEngagements open)
{
    for (const MapEngagement *each = open.items; each < open.items + open.count; each++) {
        if (each->status != ENGAGEMENT_WAITING || each->battle)
            continue;
        for (size_t i = 0; i < side->commands_count; i++)
            if (!side->commands[i].guest && falls_to(each, side, &side->commands[i]))
                add(census, side->commands[i].player,
                    (LeagueTask){TASK_FIGHT_ENGAGEMENT, .engagement = each->id});
    }
}

/* An umpire who plays is not called on until there is nothing more to wait for. */
static bool awaits_umpire(const Map *map)
{
    return map->umpire_sees || map->overdue || map_all_are_ready(&map->roster, false);
}

void map_find_tasks(Db *db, const Map *map, const char *asker, bool everyones, LeagueTasks *tasks)
{
    Census census = {db, map, everyones ? NULL : asker, tasks};
    const MapSide *own = map_side_of_player(&map->roster, asker);
    bool sees_all = everyones && map->umpire_sees && text_equal(map->umpire, asker);
    bool playing = !forbids_play(map);
    MapEngagements open = own || sees_all ? map_engagements_open(db, map) : (MapEngagements){0};
    for (const MapSide *side = map->roster.sides; side < map->roster.sides + map->roster.count;
         side++) {
        if (playing && (everyones || !map->overdue))
            add_orders(&census, side);
        if (side != own && !sees_all)
            continue;
        if (map->started)
            add_fighting(&census, side, open);
        else
            add_placing(&census, side);
    }
    if (playing && !everyones && awaits_umpire(map))
        add(&census, map->umpire, (LeagueTask){TASK_PUBLISH_TURN, .turn = map->turn});
}
