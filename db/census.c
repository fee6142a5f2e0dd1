#include "db/census.h"

#include "db/query.h"

Census census_take(Db *db)
{
    const PGresult *database = QUERY(db, census_database, 0);
    const PGresult *counts =
        QUERY(db, census_take, .most_counted = sql_int(db, MOST_BATTLES_COUNTED));
    const PGresult *largest =
        QUERY(db, census_largest_accounts, .most = sql_int(db, LARGEST_ACCOUNTS_SHOWN));
    return (Census){
        .counts = first_record(db, counts),
        .database = first_record(db, database),
        .largest_accounts = all_records(db, largest),
        .nearly_full = row_int(QUERY(db, census_nearly_full, 0), 0, "accounts"),
        .database_bytes = row_number(database, 0, "bytes").value,
        .most_connections = row_int(database, 0, "most_connections"),
    };
}
