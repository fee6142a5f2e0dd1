#include "db/tokens.h"

#include "db/query.h"

static const char *const kind_names[] = {"session", "personal", "club"};
const char *const scope_names[] = {"write", "read", NULL};

Record token_add(Db *db, const NewToken *token)
{
    const char *days = token->kind == TOKEN_SESSION ? sql_int(db, SESSION_DAYS) : NULL;
    if (token->kind == TOKEN_SESSION)
        QUERY(db, token_trim_sessions, .account = token->owner.account,
              .keep = sql_int(db, MOST_SESSIONS - 1));
    return first_record(
        db, QUERY(db, token_add, .kind = kind_names[token->kind], .secret_hash = token->secret_hash,
                  .account = token->owner.account, .club = token->owner.club,
                  .scope = scope_names[token->scope], .name = token->name, .days = days));
}

Record token_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, token_get, .id = id));
}

Records token_page(Db *db, Viewer owner, const Page *page)
{
    return all_records(db, QUERY(db, token_page, .account = owner.account, .club = owner.club,
                                 PAGED_BY_ID(db, page)));
}

Caller token_bearer(Db *db, const char *secret_hash, bool session)
{
    const PGresult *rows =
        QUERY(db, token_bearer, .secret_hash = secret_hash, .session = sql_bool(session));
    return (Caller){
        .token = row_text(rows, 0, "id"),
        .viewer = {row_text(rows, 0, "account_id"), row_text(rows, 0, "club_id")},
        .username = row_text(rows, 0, "username"),
        .scope = (Scope)row_choice(rows, 0, "scope", scope_names),
        .admin = row_bool(rows, 0, "admin"),
        .visitor = row_bool(rows, 0, "visitor"),
    };
}

void token_delete(Db *db, const char *id)
{
    QUERY(db, token_delete, .id = id);
}

void token_delete_sessions(Db *db, const char *account, const char *keep)
{
    QUERY(db, token_delete_sessions, .account = account, .keep = keep);
}

void token_delete_all(Db *db, const char *account)
{
    QUERY(db, token_delete_all, .account = account);
}
