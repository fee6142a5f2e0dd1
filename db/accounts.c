#include "db/accounts.h"

#include "db/armies.h"
#include "db/query.h"

Record account_add(Db *db, const char *username, const char *password_hash, bool admin)
{
    return first_record(db, QUERY(db, account_add, .username = username,
                                  .username_key = text_key(db->arena, username),
                                  .password_hash = password_hash, .admin = sql_bool(admin)));
}

Record account_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, account_get, .id = id));
}

Records account_page(Db *db, const Page *page)
{
    return all_records(db, QUERY(db, account_page, PAGED(db, page)));
}

Login account_login(Db *db, const char *username)
{
    const PGresult *rows = QUERY(db, account_login, .username_key = text_key(db->arena, username));
    return (Login){row_text(rows, 0, "id"), username, row_text(rows, 0, "password_hash")};
}

bool account_is_admin(Db *db, const char *id)
{
    return PQntuples(QUERY(db, account_if_admin, .id = id)) > 0;
}

Record account_set_admin(Db *db, const char *id, bool admin)
{
    return first_record(db, QUERY(db, account_set_admin, .id = id, .admin = sql_bool(admin)));
}

void account_set_password(Db *db, const char *id, const char *password_hash)
{
    QUERY(db, account_set_password, .id = id, .password_hash = password_hash);
}

Membership *account_memberships(Db *db, const char *id, size_t *count)
{
    QUERY(db, account_lock, .id = id);
    const PGresult *rows = QUERY(db, account_memberships, .id = id);
    *count = (size_t)PQntuples(rows);
    Membership *memberships = ARENA_NEW(db->arena, Membership, *count);
    for (int row = 0; row < PQntuples(rows); row++)
        memberships[row] = (Membership){row_text(rows, row, "id"), row_text(rows, row, "club_id"),
                                        row_text(rows, row, "club_name")};
    return memberships;
}

void account_delete(Db *db, const char *id)
{
    const PGresult *armies = QUERY(db, army_ids, .account = id);
    for (int row = 0; row < PQntuples(armies); row++)
        army_delete(db, row_text(armies, row, "id"));
    QUERY(db, account_disown_armies, .id = id);
    QUERY(db, account_delete, .id = id);
}

Record reset_link_put(Db *db, const char *account, const char *secret_hash)
{
    return first_record(db,
                        QUERY(db, reset_link_put, .account = account, .secret_hash = secret_hash,
                              .hours = sql_int(db, RESET_LINK_HOURS)));
}

Login reset_link_spend(Db *db, const char *secret_hash)
{
    const PGresult *rows = QUERY(db, reset_link_spend, .secret_hash = secret_hash);
    return (Login){.account = row_text(rows, 0, "account_id"),
                   .username = row_text(rows, 0, "username")};
}
