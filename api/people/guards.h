/* The checks that changes to players and accounts share. */
#pragma once

#include "api/http/request.h"
#include "db/players.h"

extern const Error last_organiser;

/* Refuses a player who has been merged away or forgotten. */
const Error *forbids_changing(Arena *arena, const Player *player);

/* Refuses if either, who may be NULL, has been merged away. */
const Error *forbids_merged(Db *db, const char *one, const char *other);

/* Why these two cannot be one person. Call merge_begin first. */
const Error *forbids_merging(Db *db, const Player *merged, const Player *survivor);

/* Why the caller, an organiser, may not add this record to their own. */
const Error *forbids_taking(const Request *request, const Player *survivor);

/* For a caller who is logged in. A wrong password is blamed on the field at `pointer`. */
const Error *check_own_password(Request *request, const char *password, const char *pointer);

/* Whether the caller is an admin, as against when the request began. Nobody else can make, remove
 * or delete one until the transaction ends. Call it before any account is locked. */
bool is_still_admin(const Request *request);
