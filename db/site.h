/* What holds for the whole server. */
#pragma once

#include "db/db.h"

typedef enum { SIGN_UP_UNSET, SIGN_UP_OPEN, SIGN_UP_INVITE } SignUp;
extern const char *const sign_up_names[];

typedef struct {
    Record record;
    SignUp sign_up;
    bool needs_admin;
} Site;

Site site_get(Db *db);

/* As site_get, and nobody else can lock the site until this transaction ends. */
Site site_lock(Db *db);

void site_set_sign_up(Db *db, SignUp sign_up);
void site_set_storage_limit(Db *db, int mb);
void site_set_public_url(Db *db, const char *url);
const char *site_last_public_url(Db *db); /* NULL if there has been none */

void setup_code_add(Db *db, const char *secret_hash);
bool setup_code_exists(Db *db, const char *secret_hash);

/* Deletes some of what has expired, and returns whether there may be more. No query relies on this
 * to hide it. */
bool site_sweep(Db *db);
