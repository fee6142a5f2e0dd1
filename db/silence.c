#include "db/silence.h"

#include "db/battles.h"
#include "db/query.h"
#include "db/subjects.h"

const char *const *silence_due(Db *db, const char *since)
{
    return column_texts(db, QUERY(db, silence_due, .since = since), "id");
}

const char *silence_confirm(Db *db, const char *since, const char *battle)
{
    subject_lock(db, battle); /* a player, or another server, may be answering it */
    const PGresult *still = QUERY(db, silence_due, .since = since, .id = battle);
    if (PQntuples(still))
        battle_record(db, battle, NULL, silent_confirmation);
    return row_text(still, 0, "campaign_id");
}
