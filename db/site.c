#include "db/site.h"

#include "db/query.h"

/* Of each kind, so that no backlog can outlast a statement's time. */
enum { SWEPT_AT_ONCE = 5000 };

const char *const sign_up_names[] = {"", "open", "invite", NULL};

Site site_get(Db *db)
{
    const PGresult *rows = QUERY(db, site_get, 0);
    return (Site){
        .record = first_record(db, rows),
        .sign_up = (SignUp)row_choice(rows, 0, "sign_up", sign_up_names),
        .needs_admin = row_bool(rows, 0, "needs_admin"),
    };
}

Site site_lock(Db *db)
{
    QUERY(db, site_lock, 0);
    return site_get(db);
}

void site_set_sign_up(Db *db, SignUp sign_up)
{
    QUERY(db, site_set_sign_up, .sign_up = sign_up_names[sign_up]);
}

void site_set_storage_limit(Db *db, int mb)
{
    QUERY(db, site_set_storage_limit, .mb = sql_int(db, mb));
}

void site_set_public_url(Db *db, const char *url)
{
    QUERY(db, site_set_public_url, .url = url);
}

const char *site_last_public_url(Db *db)
{
    return row_text(QUERY(db, site_last_public_url, 0), 0, "last_public_url");
}

void setup_code_add(Db *db, const char *secret_hash)
{
    QUERY(db, setup_code_add, .secret_hash = secret_hash);
}

bool setup_code_exists(Db *db, const char *secret_hash)
{
    return PQntuples(QUERY(db, setup_code_find, .secret_hash = secret_hash)) > 0;
}

bool site_sweep(Db *db)
{
    return row_bool(QUERY(db, site_sweep, .most = sql_int(db, SWEPT_AT_ONCE)), 0, "more");
}
