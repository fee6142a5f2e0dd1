#include "db/map_battles.h"

#include "db/battles.h"
#include "db/query.h"

static MapAllegiances allegiances_in(Db *db, const char *battle, int report)
{
    const PGresult *rows =
        QUERY(db, map_battle_allegiances, .battle = battle, .report = sql_nonzero(db, report));
    MapAllegiances all = {ARENA_NEW(db->arena, MapAllegiance, (size_t)PQntuples(rows))};
    for (int row = 0; row < PQntuples(rows); row++)
        all.items[all.count++] =
            (MapAllegiance){row_text(rows, row, "player_id"), row_text(rows, row, "command"),
                            row_text(rows, row, "side")};
    return all;
}

MapBattle map_battle_load(Db *db, const char *battle)
{
    const PGresult *rows = QUERY(db, map_battle_standing, .battle = battle);
    int counted = row_int(rows, 0, "counted");
    int report = counted ? counted : row_int(rows, 0, "latest");
    return (MapBattle){battle_load_report(db, battle, report), allegiances_in(db, battle, report),
                       counted > 0};
}

MapAllegiances map_battle_allegiances(Db *db, const char *battle)
{
    return allegiances_in(db, battle, 0);
}

bool map_battle_was_played(Db *db, const char *battle)
{
    return row_bool(QUERY(db, map_battle_standing, .battle = battle), 0, "played");
}
