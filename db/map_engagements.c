#include "db/map_engagements.h"

#include "db/query.h"

static MapEngagements engagements_of(Db *db, const PGresult *rows)
{
    MapEngagements all = {ARENA_NEW(db->arena, MapEngagement, (size_t)PQntuples(rows))};
    for (int row = 0; row < PQntuples(rows); row++) {
        MapEngagement *engagement = &all.items[all.count++];
        *engagement = *(MapEngagement *)row_document(db, rows, row, "document",
                                                     &map_engagement_document_spec);
        engagement->id = row_text(rows, row, "id");
        engagement->turn = row_int(rows, row, "turn");
        engagement->status =
            (MapEngagementStatus)row_choice(rows, row, "status", map_engagement_status_names);
        engagement->battle = row_text(rows, row, "battle_id");
        engagement->settled_in = row_int(rows, row, "settled_in");
        engagement->due_on = row_text(rows, row, "due_on");
    }
    return all;
}

MapEngagements map_engagements_open(Db *db, const Map *map)
{
    return engagements_of(db, QUERY(db, map_engagements_open, .campaign = map->campaign->id,
                                    .turn = sql_int(db, map->turn)));
}

MapEngagements map_engagements_corrected(Db *db, const Map *map)
{
    return engagements_of(db, QUERY(db, map_engagements_corrected, .campaign = map->campaign->id,
                                    .closed = sql_bool(map->campaign->closed),
                                    .turn = sql_int(db, map->turn)));
}

MapEngagements map_engagements_find(Db *db, const Map *map, MapEngagementFilter filter,
                                    const Page *page)
{
    static const Page only_the_first = {0};
    page = page ? page : &only_the_first;
    return engagements_of(db, QUERY(db, map_engagements_find, .campaign = map->campaign->id,
                                    .side = filter.side, .id = filter.id, .battle = filter.battle,
                                    .waiting = sql_bool(filter.waiting),
                                    .turn = sql_nonzero(db, filter.turn), PAGED_BY_ID(db, page)));
}

static const char *sides_that_know(Arena *arena, const MapEngagement *engagement)
{
    MapSides sides = map_engaged_sides(engagement, true);
    JsonWriter json = jw_start(arena);
    jw_texts(&json, NULL, sides.names, sides.count);
    return jw_finish(&json);
}

void map_engagement_store(Db *db, const Map *map, MapEngagement *engagement)
{
    engagement->changed = false;
    if (engagement->dismissed)
        map_engagement_attach(db, NULL, engagement->dismissed);
    engagement->dismissed = NULL;
    if (engagement->status == ENGAGEMENT_ABSORBED) {
        QUERY(db, map_engagement_delete, .id = engagement->id);
        return;
    }
    const PGresult *rows =
        QUERY(db, map_engagement_store, .id = engagement->id, .campaign = map->campaign->id,
              .turn = sql_int(db, engagement->turn),
              .status = map_engagement_status_names[engagement->status],
              .settled_in = sql_nonzero(db, engagement->settled_in), .due_on = engagement->due_on,
              .sides = sides_that_know(db->arena, engagement),
              .document = spec_encode(db->arena, &map_engagement_document_spec, engagement));
    engagement->id = row_text(rows, 0, "id");
}

void map_engagement_attach(Db *db, const char *engagement, const char *battle)
{
    QUERY(db, map_engagement_detach, .battle = battle);
    QUERY(db, map_engagement_attach, .id = engagement, .battle = battle);
}

const char *map_engagement_given(Db *db, const char *battle, bool *held)
{
    const PGresult *rows = QUERY(db, map_engagement_given, .battle = battle);
    *held = row_bool(rows, 0, "held");
    return row_text(rows, 0, "engagement_id");
}
