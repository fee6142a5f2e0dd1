#include "db/rounds.h"

#include "db/query.h"

void schedule_put(Db *db, const char *campaign, const Schedule *schedule)
{
    QUERY(db, schedule_put, .campaign = campaign,
          .schedule = spec_encode(db->arena, &schedule_input_spec, schedule));
}

void schedule_shift(Db *db, const char *campaign, int from_round, int days)
{
    QUERY(db, schedule_shift, .campaign = campaign, .from_round = sql_int(db, from_round),
          .days = sql_int(db, days));
}

void schedule_copy(Db *db, const char *from, const char *to)
{
    QUERY(db, schedule_copy, .from = from, .to = to);
}

Record schedule_get(Db *db, const char *campaign)
{
    return first_record(db, QUERY(db, schedule_get, .campaign = campaign));
}

void round_set_started(Db *db, const char *campaign, int round, bool started)
{
    QUERY(db, round_set_started, .campaign = campaign, .round = sql_int(db, round),
          .started = sql_bool(started));
}
