/* Who commands each side of a map campaign. Everyone may know this. */
#pragma once

#include "core/map/draft.h"
#include "core/map/engagement.h"

enum { MAP_MOST_COMMANDS_A_SIDE = 64 };

/* It belongs to its side for good, whoever holds it. */
typedef struct {
    const char *id;
    const char *player; /* NULL while it is vacant */
    const char *name;
    bool guest;
    bool ready;
    bool had_sight; /* its player could once see another side's units or lists, as the umpire */
    const char *last_held_by;
} MapCommand;

typedef struct {
    const char *name;
    int colour;
    bool declared_ready; /* as a whole, whatever its players have said */
    MapCommand *commands;
    size_t commands_count;
    size_t commands_capacity;
} MapSide;

typedef struct {
    MapSide sides[TCS_MOST_SIDES]; /* in byte order of name */
    size_t count;
} MapRoster;

MapSides map_roster_sides(const MapRoster *roster);

/* Each of these is NULL if there is none. */
const MapSide *map_side_named(const MapRoster *roster, const char *name);
const MapSide *map_side_of_player(const MapRoster *roster, const char *player);
const MapCommand *map_command_of_player(const MapSide *side, const char *player);
const MapCommand *map_command_of_id(const MapSide *side, const char *id);

/* The colour that the name suggests, or else the first that is free. */
int map_free_colour(Arena *arena, const MapRoster *roster, const char *name);

bool map_side_can_log_in(const MapSide *side);
bool map_side_is_ready(const MapSide *side);

/* Whether one side at least is ready, and none that anyone could give orders to is not. An umpire
 * who sees everything can give them to any. */
bool map_all_are_ready(const MapRoster *roster, bool umpire_sees);

/* The commands of the side's other players. Guests' and vacant ones are for anyone to order. */
MapBarred map_barred_to(Arena *arena, const MapSide *side, const char *player);
