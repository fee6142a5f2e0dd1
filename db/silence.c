#include "db/silence.h"

#include "db/battles.h"
#include "db/query.h"
#include "db/subjects.h"

const char *silence_now(Db *db)
{
    return row_text(QUERY(db, silence_now, 0), 0, "now");
}

const char *const *silence_confirm(Db *db, const char *since)
{
    const PGresult *due = QUERY(db, silence_due, .since = since);
    const char **campaigns = ARENA_NEW(db->arena, const char *, (size_t)PQntuples(due) + 1);
    size_t count = 0;
    for (int row = 0; row < PQntuples(due); row++) {
        const char *id = row_text(due, row, "id");
        subject_lock(db, id); /* a player, or another server, may be answering it */
        const PGresult *still = QUERY(db, silence_due, .since = since, .id = id);
        if (!PQntuples(still))
            continue;
        battle_record(db, id, NULL, silent_confirmation);
        const char *campaign = row_text(still, 0, "campaign_id");
        if (campaign && text_index(campaign, campaigns) < 0)
            campaigns[count++] = campaign;
    }
    return campaigns;
}
