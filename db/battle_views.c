#include "db/battle_views.h"

#include "db/battle_filter_values.h"
#include "db/planning.h"

enum { FEW_CLUBS = 20 };

Record battle_get(Db *db, Viewer viewer, const char *id)
{
    return first_record(db, QUERY(db, battle_get, .id = id, .viewer = viewer.account));
}

/* Someone who sees few clubs could walk through the whole site's battles to fill one page. */
static bool spans_few_clubs(Db *db, Viewer viewer, const BattleFilter *filter)
{
    if (battle_filter_has_scope(filter))
        return false;
    const PGresult *rows =
        QUERY(db, battle_count_searched_clubs, SEEN_BY(viewer),
              .waiting = filter->waiting ? "t" : NULL, .most = sql_int(db, FEW_CLUBS + 1));
    return row_int(rows, 0, "clubs") <= FEW_CLUBS;
}

Records battle_page(Db *db, Viewer viewer, const BattleFilter *filter, const Page *page)
{
    /* Left to choose, PostgreSQL would plan a deep page afresh each time, taking it to have fewer
     * rows. Words do need that: a common one wants the walk, and a rare one the word index. */
    planning_choose(db, filter->q ? PLAN_EACH_TIME : PLAN_ONCE);
    bool club_by_club = spans_few_clubs(db, viewer, filter);
    FilterLead lead = filter_lead(filter, club_by_club);
    return all_records(db, QUERY(db, battle_page, FOUND_BY(db, filter, viewer, lead),
                                 PAGED(db, page), .club_by_club = club_by_club ? "t" : NULL));
}

void battle_export(Db *db, Viewer viewer, const BattleFilter *filter)
{
    FilterLead lead = filter_lead(filter, false);
    QUERY_STREAM(db, battle_export, FOUND_BY(db, filter, viewer, lead));
}

int battle_export_sides(Db *db, Viewer viewer, const BattleFilter *filter)
{
    return row_int(QUERY(db, battle_export_sides, FILTERED_BY(db, filter, viewer)), 0, "sides");
}

Records battle_history_page(Db *db, Viewer viewer, const char *id, const Page *page)
{
    return all_records(db, QUERY(db, battle_history_page, .id = id, .viewer = viewer.account,
                                 PAGED_BY_KEY(db, page)));
}
