#include "db/servers.h"

#include "db/query.h"

bool server_arrive(Db *db, Arena *lasting, Presence *presence)
{
    const PGresult *found = QUERY(db, server_arrive, 0);
    presence->id = text_format(lasting, "%s", row_text(found, 0, "id"));
    presence->started_at = text_format(lasting, "%s", row_text(found, 0, "started_at"));
    presence->watched_since = text_format(lasting, "%s", row_text(found, 0, "watched_since"));
    server_renew(db, presence);
    return row_bool(found, 0, "has_company");
}

void server_renew(Db *db, const Presence *presence)
{
    QUERY(db, server_renew, .id = presence->id, .host = presence->host,
          .address = presence->address, .public_url = presence->public_url,
          .version = presence->version, .started_at = presence->started_at,
          .watched_since = presence->watched_since);
}

Records server_list(Db *db, const Presence *asker)
{
    return all_records(db, QUERY(db, server_list, .asker = asker->id));
}

ServerCounts server_counts(Db *db)
{
    const PGresult *counts = QUERY(db, server_count_differences, 0);
    return (ServerCounts){
        .servers = row_int(counts, 0, "servers"),
        .public_urls = row_int(counts, 0, "public_urls"),
        .versions = row_int(counts, 0, "versions"),
    };
}
