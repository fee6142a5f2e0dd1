#include "db/storage.h"

#include "db/query.h"

StorageBill storage_settle(Db *db, const char *writer)
{
    const PGresult *rows = QUERY(db, storage_settle, .writer = writer);
    return (StorageBill){
        .asked = row_number(rows, 0, "asked").value,
        .had = row_number(rows, 0, "had").value,
        .allowed = row_number(rows, 0, "allowed").value,
        .overdrawn = row_number(rows, 0, "overdrawn").value,
    };
}

Record storage_get(Db *db, const char *account)
{
    return first_record(db, QUERY(db, storage_get, .account = account));
}

void storage_set_limit(Db *db, const char *account, int mb)
{
    QUERY(db, storage_set_limit, .account = account, .mb = sql_nonzero(db, mb));
}
