#include "db/silence.h"

#include "db/battles.h"
#include "db/query.h"
#include "db/subjects.h"

const char *silence_now(Db *db)
{
    return row_text(QUERY(db, silence_now, 0), 0, "now");
}

void silence_confirm(Db *db, const char *since)
{
    const PGresult *due = QUERY(db, silence_due, .since = since);
    for (int row = 0; row < PQntuples(due); row++) {
        const char *id = row_text(due, row, "id");
        subject_lock(db, id); /* a player, or another server, may be answering it */
        if (PQntuples(QUERY(db, silence_due, .since = since, .id = id)))
            battle_record(db, id, NULL, silent_confirmation);
    }
}
