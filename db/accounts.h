/* Accounts, their passwords, and the links that reset them. */
#pragma once

#include "db/db.h"

enum { RESET_LINK_HOURS = 48 };

typedef struct {
    const char *account; /* NULL if there is none */
    const char *username;
    const char *password_hash;
} Login;

typedef struct {
    const char *player;
    const char *club;
    const char *club_name;
} Membership;

/* No record if the name is taken. */
Record account_add(Db *db, const char *username, const char *password_hash, bool admin);
Record account_get(Db *db, const char *id);
Records account_page(Db *db, const Page *page);

Login account_login(Db *db, const char *username);

bool account_is_admin(Db *db, const char *id);

/* An admin who goes may have kept reset links, so all are cancelled. */
Record account_set_admin(Db *db, const char *id, bool admin);

/* Also cancels the account's reset link. */
void account_set_password(Db *db, const char *id, const char *password_hash);

/* Past and present. The account can join no other club until this transaction ends. */
Membership *account_memberships(Db *db, const char *id, size_t *count);

/* Its players must have been unlinked. Of its armies, the lists that clubs' records hold stay. */
void account_delete(Db *db, const char *id);

/* Replaces any earlier link. */
Record reset_link_put(Db *db, const char *account, const char *secret_hash);

/* Uses the link up, and says whose it was. */
Login reset_link_spend(Db *db, const char *secret_hash);
