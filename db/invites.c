#include "db/invites.h"

#include "db/query.h"

Record invite_add(Db *db, const char *club, const char *secret_hash, int days)
{
    return first_record(db, QUERY(db, invite_add, .club = club, .secret_hash = secret_hash,
                                  .days = sql_int(db, days)));
}

Record invite_get(Db *db, const char *club, const char *id)
{
    return first_record(db, QUERY(db, invite_get, .club = club, .id = id));
}

Records invite_page(Db *db, const char *club, const Page *page)
{
    return all_records(db, QUERY(db, invite_page, .club = club, PAGED_BY_ID(db, page)));
}

Record invite_preview(Db *db, const char *secret_hash)
{
    return first_record(db, QUERY(db, invite_preview, .secret_hash = secret_hash));
}

void invite_count_use(Db *db, const char *secret_hash, const char *account)
{
    QUERY(db, invite_count_use, .secret_hash = secret_hash, .account = account);
}

bool invite_predates_removal(Db *db, const char *secret_hash, const char *account)
{
    return PQntuples(QUERY(db, invite_predates_removal, .secret_hash = secret_hash,
                           .account = account)) > 0;
}

bool invite_delete(Db *db, const char *club, const char *id)
{
    return PQntuples(QUERY(db, invite_delete, .club = club, .id = id)) > 0;
}
