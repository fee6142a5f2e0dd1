#include "db/replays.h"

#include "db/query.h"

Replay replay_claim(Db *db, const char *key_hash, const char *account, const char *request_hash)
{
    const PGresult *rows = QUERY(db, replay_claim, .key_hash = key_hash, .account = account,
                                 .request_hash = request_hash, .days = sql_int(db, REPLAY_DAYS));
    return (Replay){
        .same_request = row_bool(rows, 0, "same_request"),
        .record = {.json = row_text(rows, 0, "body"),
                   .id = row_text(rows, 0, "thing_id"),
                   .version = row_text(rows, 0, "thing_version")},
    };
}

void replay_store(Db *db, const char *key_hash, Record record)
{
    QUERY(db, replay_store, .key_hash = key_hash, .id = record.id, .version = record.version,
          .body = record.json);
}
