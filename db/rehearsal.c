#include "db/rehearsal.h"

#include "db/query.h"

void rehearsal_begin(Db *db)
{
    QUERY(db, rehearsal_begin, 0);
}

void rehearsal_undo(Db *db)
{
    QUERY(db, rehearsal_undo, 0);
}
