#include "db/map_notices.h"

#include "db/query.h"

const char *map_notices_add(Db *db, const Map *map, const MapNotice *notices, size_t count,
                            const char *actor, const char *reason)
{
    if (!count)
        return NULL;
    JsonWriter json = jw_start(db->arena);
    jw_array(&json, NULL);
    for (const MapNotice *notice = notices; notice < notices + count; notice++) {
        jw_object(&json, NULL);
        jw_text(&json, "side", notice->side);
        jw_text(&json, "kind", map_notice_names[notice->kind]);
        jw_text(&json, "says", notice->says);
        if (!map_is_nowhere(notice->at)) {
            jw_number(&json, "north", notice->at.first);
            jw_number(&json, "west", notice->at.second);
        }
        jw_end_object(&json);
    }
    jw_end_array(&json);
    const PGresult *rows =
        QUERY(db, map_notices_add, .campaign = map->campaign->id, .turn = sql_int(db, map->turn),
              .notices = jw_finish(&json), .actor = actor, .reason = reason);
    return row_text(rows, PQntuples(rows) - 1, "id");
}

void map_notice_add_once(Db *db, const Map *map, MapNotice notice, const char *actor)
{
    const PGresult *given = QUERY(db, map_notice_was_given, .campaign = map->campaign->id,
                                  .turn = sql_int(db, map->turn), .side = notice.side,
                                  .says = notice.says, .actor = actor);
    if (!PQntuples(given))
        map_notices_add(db, map, &notice, 1, actor, NULL);
}

int map_notices_count(Db *db, const Map *map, MapNotice like, const char *actor)
{
    const PGresult *rows = QUERY(
        db, map_notices_count, .campaign = map->campaign->id, .turn = sql_int(db, map->turn),
        .side = like.side, .kind = map_notice_names[like.kind], .north = sql_int(db, like.at.first),
        .west = sql_int(db, like.at.second), .actor = actor);
    return row_int(rows, 0, "lines");
}

Record map_notice_get(Db *db, const Map *map, const char *side, const char *id)
{
    return first_record(
        db, QUERY(db, map_notice_get, .campaign = map->campaign->id, .side = side, .id = id));
}

Records map_notice_page(Db *db, const Map *map, const char *side, int turn, const Page *page)
{
    return all_records(db, QUERY(db, map_notice_page, .campaign = map->campaign->id, .side = side,
                                 .turn = sql_nonzero(db, turn), PAGED_BY_ID(db, page)));
}
