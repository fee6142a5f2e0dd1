#include "db/map_worlds.h"

#include "core/map/places.h"
#include "db/map_engagements.h"
#include "db/map_notices.h"
#include "db/query.h"

#define AT(db, map, moment)                                                                        \
    .campaign = (map)->campaign->id, .turn = sql_int((db), (moment).turn),                         \
    .published = sql_bool((moment).published)
#define OPEN_TURN(db, map) .campaign = (map)->campaign->id, .turn = sql_int((db), (map)->turn)

/* A side that has no row has an empty one. */
static MapPicture picture_among(Db *db, const PGresult *rows, const char *side)
{
    int row = 0;
    while (row < PQntuples(rows) && !text_equal(row_text(rows, row, "side"), side))
        row++;
    MapPicture *picture = row_document(db, rows, row, "document", &map_picture_spec);
    picture->side = side;
    return *picture;
}

MapPicture map_picture_load(Db *db, const Map *map, const char *side, MapMoment moment)
{
    return picture_among(db, QUERY(db, map_pictures, AT(db, map, moment), .side = side), side);
}

static MapTruth map_truth_load(Db *db, const Map *map, MapMoment moment)
{
    const PGresult *rows = QUERY(db, map_truth, AT(db, map, moment));
    return *(MapTruth *)row_document(db, rows, 0, "document", &map_truth_spec);
}

MapWorld *map_world_at(Db *db, const Map *map, MapMoment moment)
{
    MapWorld *world = ARENA_NEW(db->arena, MapWorld, 1);
    *world = (MapWorld){db->arena, &map->layout, moment.turn, .pictures_count = map->roster.count};
    const PGresult *rows = QUERY(db, map_pictures, AT(db, map, moment));
    for (size_t i = 0; i < map->roster.count; i++)
        world->pictures[i] = picture_among(db, rows, map->roster.sides[i].name);
    world->truth = map_truth_load(db, map, moment);
    return world;
}

MapWorld *map_world_load(Db *db, const Map *map)
{
    MapWorld *world = map_world_at(db, map, (MapMoment){map->turn});
    MapEngagements open = map_engagements_open(db, map);
    world->engagements = open.items;
    world->engagements_count = open.count;
    return world;
}

static const char *store(Db *db, const Map *map, MapWorld *world, bool opening, const char *actor,
                         const char *reason)
{
    for (size_t i = 0; i < world->pictures_count; i++) {
        MapPicture *picture = &world->pictures[i];
        if (opening || picture->changed)
            QUERY(db, map_picture_store, OPEN_TURN(db, map), .side = picture->side,
                  .document = spec_encode(db->arena, &map_picture_spec, picture),
                  .opening = sql_bool(opening));
        picture->changed = false;
    }
    QUERY(db, map_truth_store, OPEN_TURN(db, map), .opening = sql_bool(opening),
          .document = spec_encode(db->arena, &map_truth_spec, &world->truth));
    for (size_t i = 0; i < world->engagements_count; i++)
        if (world->engagements[i].changed)
            map_engagement_store(db, map, &world->engagements[i]);
    const char *last =
        map_notices_add(db, map, world->notices, world->notices_count, actor, reason);
    world->notices_count = 0;
    return last;
}

const char *map_world_store(Db *db, const Map *map, MapWorld *world, const char *actor,
                            const char *reason)
{
    return store(db, map, world, !map->started, actor, reason);
}

void map_world_publish(Db *db, const Map *map, MapWorld *world)
{
    store(db, map, world, true, NULL, NULL);
}

MapOrders map_orders_load(Db *db, const Map *map, int turn, const char *side)
{
    const PGresult *rows = QUERY(db, map_orders_load, .campaign = map->campaign->id,
                                 .turn = sql_int(db, turn), .side = side);
    return *(MapOrders *)row_document(db, rows, 0, "document", &map_orders_spec);
}

void map_orders_store(Db *db, const Map *map, const char *side, MapOrders orders)
{
    JsonWriter json = jw_start(db->arena);
    jw_object(&json, NULL);
    map_write_orders(&json, "orders", orders);
    jw_end_object(&json);
    QUERY(db, map_orders_store, OPEN_TURN(db, map), .side = side, .document = jw_finish(&json));
}

MapSides map_sides_with_orders(Db *db, const Map *map)
{
    const PGresult *rows = QUERY(db, map_sides_with_orders, OPEN_TURN(db, map));
    MapSides sides = {0};
    for (int row = 0; row < PQntuples(rows); row++)
        sides.names[sides.count++] = row_text(rows, row, "side");
    return sides;
}

MapSides map_winners(Db *db, const Map *map)
{
    if (!map->campaign->closed || map->turn == 1)
        return (MapSides){0};
    MapSides sides = map_roster_sides(&map->roster);
    MapTruth truth = map_truth_load(db, map, (MapMoment){map->turn});
    return map_leaders(&map->layout, &truth.places, &sides);
}
