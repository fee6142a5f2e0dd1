#include "db/news.h"

#include "db/query.h"

const char *const news_kind_names[] = {
    "post", "result", "member_joined", "league_opened", "league_closed", "round_started", NULL,
};

Records news_page(Db *db, const char *club, const Page *page)
{
    return all_records(db, QUERY(db, news_page, .club = club, PAGED_BY_ID(db, page)));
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
