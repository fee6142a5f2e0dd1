/* Members' claims on guests' records, while they wait for an answer. */
#pragma once

#include "db/db.h"

typedef struct {
    const char *claimant; /* NULL if there is no such claim */
    const char *guest;
} Claim;

/* Returns its id, which is the old one if the claim has been made already. */
const char *claim_add(Db *db, const char *club, Claim claim);
int claim_count(Db *db, const char *claimant);

/* With a `claimant`, these two find only that player's. */
Record claim_get(Db *db, const char *club, const char *claimant, const char *id);
Records claim_page(Db *db, const char *club, const char *claimant, const Page *page);

/* Deletes the claim, and says what it was. */
Claim claim_take(Db *db, const char *club, const char *id);

/* Deletes those by the player, and those on them. */
void claim_drop_all(Db *db, const char *player);
