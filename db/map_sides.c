#include "db/map_sides.h"

#include "db/query.h"

MapRoster map_roster_load(Db *db, const char *campaign)
{
    const PGresult *rows = QUERY(db, map_roster, .campaign = campaign);
    MapRoster roster = {0};
    MapSide *side = NULL;
    for (int row = 0; row < PQntuples(rows); row++) {
        const char *name = row_text(rows, row, "side");
        if (!side || !text_equal(side->name, name)) {
            side = &roster.sides[roster.count++];
            *side = (MapSide){name, row_int(rows, row, "colour"),
                              row_bool(rows, row, "declared_ready")};
        }
        MapCommand command = {row_text(rows, row, "command"),     row_text(rows, row, "player_id"),
                              row_text(rows, row, "name"),        row_bool(rows, row, "guest"),
                              row_bool(rows, row, "ready"),       row_bool(rows, row, "had_sight"),
                              row_text(rows, row, "last_held_by")};
        if (command.id)
            ARENA_APPEND(db->arena, side->commands, command);
    }
    return roster;
}

void map_side_put(Db *db, Map *map, const char *side, int colour)
{
    const MapSide *before = map_side_named(&map->roster, side);
    int old_colour = before ? before->colour : map_free_colour(db->arena, &map->roster, "");
    QUERY(db, map_side_put, .campaign = map->campaign->id, .side = side,
          .colour = sql_int(db, colour), .old_colour = sql_int(db, old_colour));
    map->roster = map_roster_load(db, map->campaign->id);
}

void map_side_remove(Db *db, const Map *map, const char *side)
{
    QUERY(db, map_side_remove, .campaign = map->campaign->id, .side = side);
}

void map_seat(Db *db, const Map *map, const char *side, const char *player, const char *chosen)
{
    const char *campaign = map->campaign->id;
    const char *command = row_text(QUERY(db, map_command_for, .campaign = campaign, .side = side,
                                         .player = player, .chosen = chosen),
                                   0, "command");
    QUERY(db, map_vacate_command, .command = command, .today = map->campaign->today);
    QUERY(db, map_seat, .campaign = campaign, .side = side, .player = player, .command = command);
}

void map_release_command(Db *db, const char *command)
{
    QUERY(db, map_release_command, .command = command);
}

bool map_has_served_elsewhere(Db *db, const Map *map, const char *player, const char *side)
{
    return row_bool(QUERY(db, map_has_served_elsewhere, .campaign = map->campaign->id,
                          .player = player, .side = side),
                    0, "served");
}

void map_set_ready(Db *db, const Map *map, const char *side, const char *command, bool ready)
{
    QUERY(db, map_set_ready, .campaign = map->campaign->id, .side = side, .command = command,
          .turn = ready ? sql_int(db, map->turn) : NULL);
}
