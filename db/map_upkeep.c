#include "db/map_upkeep.h"

#include "db/query.h"

const char *const *maps_in_play(Db *db, const char *club)
{
    return column_texts(db, QUERY(db, maps_in_play, .club = club), "id");
}

const char *const *maps_nearly_ready(Db *db)
{
    return column_texts(db, QUERY(db, maps_nearly_ready, 0), "id");
}

bool map_note_stall(Db *db, const Map *map)
{
    return PQntuples(
        QUERY(db, map_note_stall, .campaign = map->campaign->id, .turn = sql_int(db, map->turn)));
}
