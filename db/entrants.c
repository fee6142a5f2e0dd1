#include "db/entrants.h"

#include "db/query.h"

Enrolment enrolment_load(Db *db, const char *campaign, const char *player)
{
    const PGresult *rows = QUERY(db, enrolment_load, .campaign = campaign, .player = player);
    return (Enrolment){
        .in_club = row_bool(rows, 0, "in_club"),
        .in_campaign = row_bool(rows, 0, "in_campaign"),
        .dropped = row_bool(rows, 0, "dropped"),
        .replaced = row_bool(rows, 0, "replaced"),
        .entered = row_bool(rows, 0, "entered"),
        .team = row_text(rows, 0, "team"),
    };
}

int entrant_count(Db *db, const char *campaign)
{
    return row_int(QUERY(db, entrant_count, .campaign = campaign), 0, "count");
}

void entrant_put(Db *db, const char *campaign, const char *player, const char *team)
{
    QUERY(db, entrant_put, .campaign = campaign, .player = player, .team = team,
          .team_key = text_key(db->arena, team));
}

void entrant_drop(Db *db, const char *campaign, const char *player, const char *today)
{
    QUERY(db, entrant_drop, .campaign = campaign, .player = player, .today = today);
}

void entrant_hand_over(Db *db, const char *campaign, const char *from, const char *to)
{
    QUERY(db, entrant_make_explicit, .campaign = campaign, .player = to);
    QUERY(db, entrant_succeed, .campaign = campaign, .from = from, .to = to);
    QUERY(db, entrant_pass_fixtures, .campaign = campaign, .from = from, .to = to);
}

void entrants_copy(Db *db, const char *from, const char *to)
{
    QUERY(db, entrants_copy, .from = from, .to = to);
}

Record entrant_get(Db *db, const char *campaign, const char *player)
{
    return first_record(db, QUERY(db, entrant_get, .campaign = campaign, .player = player));
}

Records entrant_page(Db *db, const char *campaign, const Page *page)
{
    return all_records(db, QUERY(db, entrant_page, .campaign = campaign, PAGED(db, page)));
}
