#include "db/accounts.h"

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

void account_set_password(Db *db, const char *id, const char *password_hash)
{
    QUERY(db, account_set_password, .id = id, .password_hash = password_hash);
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
