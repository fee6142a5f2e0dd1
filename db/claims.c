#include "db/claims.h"

#include "db/query.h"

const char *claim_add(Db *db, const char *club, Claim claim)
{
    return row_text(
        QUERY(db, claim_add, .club = club, .claimant = claim.claimant, .guest = claim.guest), 0,
        "id");
}

int claim_count(Db *db, const char *claimant)
{
    return row_int(QUERY(db, claim_count, .claimant = claimant), 0, "count");
}

Record claim_get(Db *db, const char *club, const char *claimant, const char *id)
{
    return first_record(db, QUERY(db, claim_get, .id = id, .club = club, .claimant = claimant));
}

Records claim_page(Db *db, const char *club, const char *claimant, const Page *page)
{
    return all_records(
        db, QUERY(db, claim_page, .club = club, .claimant = claimant, PAGED_BY_ID(db, page)));
}

Claim claim_take(Db *db, const char *club, const char *id)
{
    const PGresult *rows = QUERY(db, claim_take, .id = id, .club = club);
    return (Claim){row_text(rows, 0, "claimant_id"), row_text(rows, 0, "guest_id")};
}

void claim_drop_all(Db *db, const char *player)
{
    QUERY(db, claim_drop_all, .player = player);
}
