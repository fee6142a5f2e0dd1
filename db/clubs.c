#include "db/clubs.h"

#include "db/query.h"

const char *const visibility_names[] = {"private", "public", NULL};

const char *club_add(Db *db, const Club *club)
{
    int days = club->confirm_after_days_given ? club->confirm_after_days : USUAL_DAYS_TO_CONFIRM;
    return row_text(QUERY(db, club_add, .confirm_after_days = sql_int(db, days), .name = club->name,
                          .name_key = text_key(db->arena, club->name),
                          .visibility = visibility_names[club->visibility],
                          .time_zone = club->time_zone ? club->time_zone : "UTC"),
                    0, "id");
}

bool club_update(Db *db, const char *id, const Club *club)
{
    const PGresult *rows = QUERY(
        db, club_update, .id = id, .name = club->name, .name_key = text_key(db->arena, club->name),
        .visibility = visibility_names[club->visibility], .time_zone = club->time_zone,
        .confirm_after_days =
            club->confirm_after_days_given ? sql_int(db, club->confirm_after_days) : NULL);
    return row_bool(rows, 0, "moved");
}

Record club_get(Db *db, const char *id, Viewer viewer)
{
    return first_record(db, QUERY(db, club_get, .id = id, SEEN_BY(viewer)));
}

Records club_page(Db *db, Viewer viewer, bool only_mine, const Page *page)
{
    return all_records(
        db, QUERY(db, club_page, .mine = sql_bool(only_mine), SEEN_BY(viewer), PAGED(db, page)));
}

const char *club_day(Db *db, const char *id, int days_ago)
{
    return row_text(QUERY(db, club_day, .id = id, .days_ago = sql_int(db, days_ago)), 0, "day");
}

bool time_zone_exists(Db *db, const char *name)
{
    return PQntuples(QUERY(db, time_zone_find, .name = name)) > 0;
}
