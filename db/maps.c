#include "db/maps.h"

#include "db/map_sides.h"
#include "db/query.h"
#include "db/subjects.h"

const char *const map_resolver_names[] = {"umpire", "deadline", "ready", NULL};

void map_add(Db *db, const char *campaign, TcsPeriod period)
{
    QUERY(db, map_add, .campaign = campaign, .period = tcs_period_names[period]);
}

void map_copy(Db *db, const char *campaign, const char *from)
{
    QUERY(db, map_add, .campaign = campaign, .from = from);
}

bool campaign_has_map(Db *db, const char *campaign)
{
    return campaign && PQntuples(QUERY(db, map_exists, .campaign = campaign));
}

Map *map_load(Db *db, const char *campaign)
{
    const PGresult *rows = QUERY(db, map_load, .campaign = campaign);
    if (!PQntuples(rows))
        return NULL;
    Map *map = ARENA_NEW(db->arena, Map, 1);
    *map = (Map){
        .campaign = campaign_load(db, campaign),
        .version = row_text(rows, 0, "version"),
        .layout = *(MapLayout *)row_document(db, rows, 0, "layout", &map_layout_spec),
        .roster = map_roster_load(db, campaign),
        .turn = row_int(rows, 0, "turn"),
        .started = row_bool(rows, 0, "started"),
        .umpire = row_text(rows, 0, "umpire_id"),
        .umpire_name = row_text(rows, 0, "umpire_name"),
        .umpire_sees = row_bool(rows, 0, "umpire_sees"),
        .due_on = row_text(rows, 0, "due_on"),
        .deadline = row_text(rows, 0, "deadline"),
        .overdue = row_bool(rows, 0, "overdue"),
    };
    map_layout_fill_in(db->arena, &map->layout);
    return map;
}

Map *map_hold(Db *db, const char *campaign)
{
    subject_share(db, campaign); /* first, as for a report */
    return PQntuples(QUERY(db, map_lock, .campaign = campaign)) ? map_load(db, campaign) : NULL;
}

void map_store_layout(Db *db, const Map *map)
{
    QUERY(db, map_store_layout, .campaign = map->campaign->id,
          .layout = spec_encode(db->arena, &map_layout_spec, &map->layout));
}

void map_start(Db *db, Map *map)
{
    QUERY(db, map_start, .campaign = map->campaign->id);
    map->started = true;
}

void map_wipe(Db *db, Map *map)
{
    QUERY(db, map_wipe, .campaign = map->campaign->id);
    map->started = false;
}

void map_appoint(Db *db, const Map *map, const char *umpire, bool sees)
{
    QUERY(db, map_end_sight, .campaign = map->campaign->id);
    QUERY(db, map_appoint, .campaign = map->campaign->id, .umpire = umpire, .sees = sql_bool(sees));
}

void map_set_due(Db *db, const Map *map, const char *due_on)
{
    QUERY(db, map_set_due, .campaign = map->campaign->id, .turn = sql_int(db, map->turn),
          .due_on = due_on);
}

void map_advance(Db *db, Map *map, MapResolver resolver)
{
    QUERY(db, map_advance, .campaign = map->campaign->id, .turn = sql_int(db, map->turn),
          .resolver = map_resolver_names[resolver], .today = map->campaign->today,
          .days = sql_int(db, map->layout.pace.turn_days));
    map->turn++;
}

Record map_turn_get(Db *db, const Map *map, int turn)
{
    return first_record(
        db, QUERY(db, map_turn_get, .campaign = map->campaign->id, .turn = sql_int(db, turn)));
}

Records map_turn_page(Db *db, const Map *map, const Page *page)
{
    return all_records(
        db, QUERY(db, map_turn_page, .campaign = map->campaign->id, PAGED_BY_KEY(db, page)));
}

const char *const *maps_due(Db *db, const char *since, const char *campaign)
{
    return column_texts(db, QUERY(db, maps_due, .since = since, .campaign = campaign),
                        "campaign_id");
}

int maps_with_time_left(Db *db, const char *club)
{
    return row_int(QUERY(db, maps_with_time_left, .club = club), 0, "count");
}
