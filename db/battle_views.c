#include "db/battle_views.h"

#include "db/battle_filter_values.h"

Record battle_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, battle_get, .id = id));
}

Records battle_page(Db *db, Viewer viewer, const BattleFilter *filter, const Page *page)
{
    return all_records(db, QUERY(db, battle_page, FOUND_BY(db, filter, viewer), PAGED(db, page)));
}

void battle_export(Db *db, Viewer viewer, const BattleFilter *filter)
{
    QUERY_STREAM(db, battle_export, FOUND_BY(db, filter, viewer));
}

int battle_export_sides(Db *db, Viewer viewer, const BattleFilter *filter)
{
    return row_int(QUERY(db, battle_export_sides, FILTERED_BY(db, filter, viewer)), 0, "sides");
}

Records battle_history_page(Db *db, const char *id, const Page *page)
{
    return all_records(db, QUERY(db, battle_history_page, .id = id, PAGED_BY_KEY(db, page)));
}
