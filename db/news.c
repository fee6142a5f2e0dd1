#include "db/news.h"

#include "db/map_worlds.h"
#include "db/query.h"

const char *const news_kind_names[] = {
    "post",          "result",     "member_joined", "league_opened", "league_closed",
    "round_started", "map_opened", "map_closed",    "turn_resolved", NULL,
};

static void add_winners(Db *db, Record *item, const char *campaign)
{
    MapSides winners = map_winners(db, map_load(db, campaign));
    JsonWriter json = jw_reopen(db->arena, item->json);
    jw_texts(&json, "winners", winners.names, winners.count);
    jw_end_object(&json);
    item->json = jw_finish(&json);
}

Records news_page(Db *db, const char *club, const Page *page)
{
    const PGresult *rows = QUERY(db, news_page, .club = club, PAGED_BY_ID(db, page));
    Records records = all_records(db, rows);
    for (int row = 0; (size_t)row < records.count; row++)
        if (text_equal(row_text(rows, row, "kind"), "map_closed"))
            add_winners(db, &records.items[row], row_text(rows, row, "campaign"));
    return records;
}

Record post_add(Db *db, const char *club, const char *author, const char *text)
{
    return first_record(db, QUERY(db, post_add, .club = club, .author = author, .text = text));
}

Record post_get(Db *db, const char *club, const char *id)
{
    return first_record(db, QUERY(db, post_get, .club = club, .id = id));
}

Record post_update(Db *db, const char *club, const char *id, const char *text)
{
    return first_record(db, QUERY(db, post_update, .club = club, .id = id, .text = text));
}

bool post_delete(Db *db, const char *club, const char *id)
{
    return PQntuples(QUERY(db, post_delete, .club = club, .id = id)) > 0;
}
