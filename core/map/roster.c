#include "core/map/roster.h"

MapSides map_roster_sides(const MapRoster *roster)
{
    MapSides sides = {.count = roster->count};
    for (size_t i = 0; i < roster->count; i++)
        sides.names[i] = roster->sides[i].name;
    return sides;
}

const MapSide *map_side_named(const MapRoster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (text_equal(roster->sides[i].name, name))
            return &roster->sides[i];
    return NULL;
}

const MapSide *map_side_of_player(const MapRoster *roster, const char *player)
{
    for (size_t i = 0; i < roster->count; i++)
        if (map_command_of_player(&roster->sides[i], player))
            return &roster->sides[i];
    return NULL;
}

const MapCommand *map_command_of_player(const MapSide *side, const char *player)
{
    for (size_t i = 0; i < side->commands_count; i++)
        if (text_equal(side->commands[i].player, player))
            return &side->commands[i];
    return NULL;
}

const MapCommand *map_command_of_id(const MapSide *side, const char *id)
{
    for (size_t i = 0; i < side->commands_count; i++)
        if (text_equal(side->commands[i].id, id))
            return &side->commands[i];
    return NULL;
}

int map_free_colour(Arena *arena, const MapRoster *roster, const char *name)
{
    static const char *const colours[TCS_MOST_SIDES + 1] = {"blue",   "red", "gold",   "green",
                                                            "purple", "sky", "orange", "slate"};
    bool taken[TCS_MOST_SIDES] = {0};
    for (size_t i = 0; i < roster->count; i++)
        taken[roster->sides[i].colour] = true;
    int colour = text_index(text_key(arena, name), colours);
    if (colour >= 0 && !taken[colour])
        return colour;
    colour = 0;
    while (colour < TCS_MOST_SIDES - 1 && taken[colour])
        colour++;
    return colour;
}

static bool can_log_in(const MapCommand *command)
{
    return command->player && !command->guest;
}

static size_t count_players(const MapSide *side, bool only_ready)
{
    size_t count = 0;
    for (size_t i = 0; i < side->commands_count; i++)
        count += can_log_in(&side->commands[i]) && (!only_ready || side->commands[i].ready);
    return count;
}

bool map_side_can_log_in(const MapSide *side)
{
    return count_players(side, false) > 0;
}

bool map_side_is_ready(const MapSide *side)
{
    size_t ready = count_players(side, true);
    return side->declared_ready || (ready && ready == count_players(side, false));
}

bool map_all_are_ready(const MapRoster *roster, bool umpire_sees)
{
    bool any = false;
    for (const MapSide *side = roster->sides; side < roster->sides + roster->count; side++) {
        if (map_side_is_ready(side))
            any = true;
        else if (umpire_sees || map_side_can_log_in(side))
            return false;
    }
    return any;
}

MapBarred map_barred_to(Arena *arena, const MapSide *side, const char *player)
{
    MapBarred barred = {ARENA_NEW(arena, const char *, side->commands_count)};
    for (size_t i = 0; i < side->commands_count; i++)
        if (can_log_in(&side->commands[i]) && !text_equal(side->commands[i].player, player))
            barred.commands[barred.count++] = side->commands[i].id;
    return barred;
}
