/* What sets the sample club apart from a real one. */
#pragma once

#include "db/db.h"

enum { VISITOR_HOURS = 24 };

typedef struct {
    const char *club; /* NULL if there is none */
    const char *league;
    const char *host; /* the player whom each visitor finds they have fought */
    const char *hosts_army;
    const char *guest; /* who borrows it, to fight them next */
} Demo;

/* True only the first time in a database's life. */
bool demo_claim(Db *db);
void demo_mark(Db *db, const char *club);

/* An account confined to the club, which lasts VISITOR_HOURS if it is a visitor's. Returns its id.
 */
const char *demo_account_add(Db *db, const char *club, const char *username, bool visitor);

Demo demo_find(Db *db);

/* Deletes expired visitors, with their armies and battles. */
void demo_sweep(Db *db);

/* Deletes the club with its accounts. Returns false if there was none. */
bool demo_delete(Db *db);
