#include "db/nights.h"

#include "db/query.h"

static void load_present(Db *db, const char *club, Night *night)
{
    const PGresult *rows = QUERY(db, night_present, .club = club);
    night->day = row_text(rows, 0, "day");
    night->present = ARENA_NEW(db->arena, Attendee, (size_t)PQntuples(rows));
    for (int row = 0; row_text(rows, row, "id"); row++)
        night->present[night->present_count++] =
            (Attendee){row_text(rows, row, "id"), row_text(rows, row, "name"),
                       row_int(rows, row, "table_number")};
}

/* The places in `night->present` of a row's two players. False if either is not there. */
static bool find_players(const Night *night, const PGresult *rows, int row, IntPair *players)
{
    *players = (IntPair){night_place_of(night, row_text(rows, row, "first")),
                         night_place_of(night, row_text(rows, row, "second"))};
    return players->first >= 0 && players->second >= 0;
}

static void load_fixtures(Db *db, const char *club, Night *night)
{
    const PGresult *rows = QUERY(db, night_fixtures, .club = club);
    night->fixtures = ARENA_NEW(db->arena, NightFixture, (size_t)PQntuples(rows));
    IntPair players;
    for (int row = 0; row < PQntuples(rows); row++)
        if (find_players(night, rows, row, &players))
            night->fixtures[night->fixtures_count++] = (NightFixture){
                .players = players,
                .id = row_text(rows, row, "id"),
                .campaign = row_text(rows, row, "campaign_id"),
                .campaign_name = row_text(rows, row, "name"),
                .table_number = row_int(rows, row, "table_number"),
                .battle = row_text(rows, row, "battle"),
            };
}

static void load_meetings(Db *db, const char *club, Night *night)
{
    const PGresult *rows =
        QUERY(db, night_meetings, .club = club, .days = sql_int(db, RECENT_DAYS));
    night->meetings = ARENA_NEW(db->arena, Meeting, (size_t)PQntuples(rows));
    IntPair players;
    for (int row = 0; row < PQntuples(rows); row++)
        if (find_players(night, rows, row, &players))
            night->meetings[night->meetings_count++] =
                (Meeting){players, row_text(rows, row, "battle"), row_int(rows, row, "days_ago"),
                          row_bool(rows, row, "tonight")};
}

Night night_load(Db *db, const char *club)
{
    Night night = {0};
    load_present(db, club, &night);
    if (night.present_count > 1) {
        load_fixtures(db, club, &night);
        load_meetings(db, club, &night);
    }
    return night;
}

void night_arrive(Db *db, const char *club, const char *player)
{
    QUERY(db, night_forget_earlier, .club = club);
    QUERY(db, night_arrive, .club = club, .player = player);
}

void night_leave(Db *db, const char *club, const char *player)
{
    QUERY(db, night_leave, .club = club, .player = player);
}

void night_fix_tables(Db *db, const char *club, const Night *night, NightTables tables)
{
    JsonWriter seats = jw_start(db->arena);
    jw_object(&seats, NULL);
    for (size_t i = 0; i < tables.count; i++) {
        const NightTable *table = &tables.items[i];
        jw_number(&seats, night->present[table->players.first].player, table->number);
        jw_number(&seats, night->present[table->players.second].player, table->number);
    }
    jw_end_object(&seats);
    QUERY(db, night_fix_tables, .club = club, .seats = jw_finish(&seats));
}
