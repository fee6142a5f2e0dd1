#include "db/demo.h"

#include "db/query.h"

bool demo_claim(Db *db)
{
    return PQntuples(QUERY(db, demo_claim, 0)) > 0;
}

void demo_mark(Db *db, const char *club)
{
    QUERY(db, demo_mark, .club = club);
}

const char *demo_account_add(Db *db, const char *club, const char *username, bool visitor)
{
    return row_text(QUERY(db, demo_account_add, .club = club, .username = username,
                          .hours = visitor ? sql_int(db, VISITOR_HOURS) : NULL),
                    0, "id");
}

Demo demo_find(Db *db)
{
    const PGresult *rows = QUERY(db, demo_find, 0);
    return (Demo){row_text(rows, 0, "club"), row_text(rows, 0, "league"), row_text(rows, 0, "host"),
                  row_text(rows, 0, "hosts_army"), row_text(rows, 0, "guest")};
}

void demo_sweep(Db *db)
{
    QUERY(db, demo_sweep, 0);
}

bool demo_delete(Db *db)
{
    return PQntuples(QUERY(db, demo_delete, 0)) > 0;
}
