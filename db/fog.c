#include "db/fog.h"

#include "core/club/deeds.h"
#include "db/club_log.h"
#include "db/query.h"

static const char *const sight_names[] = {"whole", "part", "none", NULL};

Commitment fog_commitment(Db *db, const char *battle, int report, const char *player, Viewer viewer)
{
    const PGresult *rows = QUERY(db, fog_commitment, .battle = battle, .player = player,
                                 .report = sql_nonzero(db, report), .viewer = viewer.account);
    Commitment commitment = {PQntuples(rows) ? (Sight)row_choice(rows, 0, "sight", sight_names)
                                             : SIGHT_NONE,
                             row_bool(rows, 0, "listed")};
    commitment.parts = row_texts(db, rows, 0, "parts", &commitment.parts_count);
    return commitment;
}

bool fog_covers(Db *db, const char *campaign)
{
    return campaign && row_bool(QUERY(db, fog_covers, .campaign = campaign), 0, "covered");
}

FogStanding fog_standing(Db *db, const char *campaign, const char *player)
{
    const PGresult *rows = QUERY(db, fog_standing, .campaign = campaign, .player = player);
    return (FogStanding){row_bool(rows, 0, "seer"), row_text(rows, 0, "side"),
                         row_text(rows, 0, "allegiance")};
}

const char **fog_comrades(Db *db, const char *campaign, const char *player, size_t *count)
{
    return row_texts(db, QUERY(db, fog_comrades, .campaign = campaign, .player = player), 0,
                     "comrades", count);
}

int fog_attacker(Db *db, const char *battle)
{
    const PGresult *rows = QUERY(db, fog_attacker, .battle = battle);
    return PQntuples(rows) ? row_int(rows, 0, "side") : -1;
}

void fog_log_download(Db *db, const char *account, const char *made_at)
{
    const PGresult *campaigns = QUERY(db, fog_campaigns, .account = account, .made_at = made_at);
    for (int row = 0; row < PQntuples(campaigns); row++) {
        LogEntry entry = {LOG_DOWNLOAD_BACKUP, row_text(campaigns, row, "club_id"),
                          row_text(campaigns, row, "id"),
                          .actor = row_text(campaigns, row, "actor"),
                          .detail = row_text(campaigns, row, "day")};
        club_log_add(db, entry);
        Deed deed = {log_action_names[entry.action], .detail = entry.detail};
        QUERY(db, fog_tell_sides, .campaign = entry.campaign, .actor = entry.actor,
              .says = deed_sentence(db->arena, &deed));
    }
}
