#include "db/attempts.h"

#include "db/query.h"

void attempt_count(Db *db, const char *subject)
{
    QUERY(db, attempt_count, .subject = subject, .minutes = sql_int(db, ATTEMPT_MINUTES));
}

int attempt_wait(Db *db, const char *subject, int most)
{
    return row_int(QUERY(db, attempt_wait, .subject = subject, .most = sql_int(db, most)), 0,
                   "seconds");
}

void attempt_forget(Db *db, const char *subject)
{
    QUERY(db, attempt_forget, .subject = subject);
}
