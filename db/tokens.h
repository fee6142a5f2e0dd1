/* Login sessions and API tokens. Only the hashes of their secrets are stored. */
#pragma once

#include "db/db.h"

/* A login past MOST_SESSIONS ends the account's oldest. */
enum { SESSION_DAYS = 90, MOST_SESSIONS = 1000 };

typedef enum { TOKEN_SESSION, TOKEN_PERSONAL, TOKEN_CLUB } TokenKind;

typedef enum { SCOPE_WRITE, SCOPE_READ } Scope;
extern const char *const scope_names[];

typedef struct {
    TokenKind kind;
    const char *secret_hash;
    Viewer owner;
    Scope scope;
    const char *name;
} NewToken;

/* Whoever sent a request. A stranger is all zeroes. */
typedef struct {
    const char *token;
    Viewer viewer;
    const char *username;
    Scope scope;
    bool admin;
    bool visitor; /* trying the sample club */
} Caller;

Record token_add(Db *db, const NewToken *token);
Record token_get(Db *db, const char *id);

/* The API tokens of an account or of a club. */
Records token_page(Db *db, Viewer owner, const Page *page);

/* A stranger, unless the secret is a live session's, or a live API token's if not `session`. */
Caller token_bearer(Db *db, const char *secret_hash, bool session);

void token_delete(Db *db, const char *id);
void token_delete_sessions(Db *db, const char *account, const char *keep);
void token_delete_all(Db *db, const char *account);
