#include "db/rehearsal.h"

#include "db/query.h"

void rehearsal_begin(Db *db)
{
    QUERY(db, rehearsal_begin, 0);
    db->rehearsing = true;
}

void rehearsal_undo(Db *db)
{
    QUERY(db, rehearsal_undo, 0);
    db->rehearsing = false;
}

bool is_rehearsal(const Db *db)
{
    return db->rehearsing;
}
