/* The first replies to requests that had an Idempotency-Key. */
#pragma once

#include "db/db.h"

/* At least this long: a report typed with no signal may be sent at next week's club night. */
enum { REPLAY_DAYS = 30 };

typedef struct {
    bool same_request;
    Record record; /* none if the key is new */
} Replay;

/* Takes the key until this transaction ends. Call replay_store before committing a new one. */
Replay replay_claim(Db *db, const char *key_hash, const char *account, const char *request_hash);
void replay_store(Db *db, const char *key_hash, Record record);
