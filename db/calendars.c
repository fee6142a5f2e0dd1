#include "db/calendars.h"

#include "db/query.h"

static CalendarEvent round_event(Db *db, const PGresult *rows, int row, const char *public_url)
{
    const char *campaign = row_text(rows, row, "campaign");
    int round = row_int(rows, row, "round");
    return (CalendarEvent){
        .uid = text_format(db->arena, "%s-round-%d@adjutant", campaign, round),
        .summary =
            text_format(db->arena, "%s: round %d ends", row_text(rows, row, "league"), round),
        .description = row_text(rows, row, "title"),
        .url = text_format(db->arena, "%s/leagues/%s/fixtures", public_url, campaign),
    };
}

static CalendarEvent turn_event(Db *db, const PGresult *rows, int row, const char *public_url)
{
    const char *campaign = row_text(rows, row, "campaign");
    int turn = row_int(rows, row, "round");
    return (CalendarEvent){
        .uid = text_format(db->arena, "%s-turn-%d@adjutant", campaign, turn),
        .summary = text_format(db->arena, "%s: orders for turn %d are due",
                               row_text(rows, row, "league"), turn),
        .url = text_format(db->arena, "%s/campaigns/%s/orders", public_url, campaign),
    };
}

static CalendarEvent fixture_event(Db *db, const PGresult *rows, int row, const char *public_url)
{
    const char *fixture = row_text(rows, row, "fixture");
    const char *league = row_text(rows, row, "league");
    int round = row_int(rows, row, "round");
    const char *state = row_bool(rows, row, "cancelled") ? "Called off"
                        : row_bool(rows, row, "done")    ? "Done"
                                                         : "Due";
    return (CalendarEvent){
        .uid = text_format(db->arena, "%s@adjutant", fixture),
        .summary = text_format(db->arena, "%s: %s against %s", state, row_text(rows, row, "first"),
                               row_text(rows, row, "second")),
        .description = round ? text_format(db->arena, "%s, round %d", league, round) : league,
        .url = text_format(db->arena, "%s/fixtures/%s", public_url, fixture),
    };
}

Calendar calendar_load(Db *db, CalendarOf of, const char *public_url)
{
    const PGresult *heading =
        QUERY(db, calendar_heading, .campaign = of.campaign, .player = of.player);
    const PGresult *rows = QUERY(db, calendar_deadlines, .campaign = of.campaign,
                                 .player = of.player, .most = sql_int(db, MOST_CALENDAR_EVENTS));
    size_t count = (size_t)PQntuples(rows);
    CalendarEvent *events = ARENA_NEW(db->arena, CalendarEvent, count);
    for (int row = 0; row < PQntuples(rows); row++) {
        CalendarEvent *event = &events[row];
        *event = row_text(rows, row, "fixture")  ? fixture_event(db, rows, row, public_url)
                 : row_bool(rows, row, "on_map") ? turn_event(db, rows, row, public_url)
                                                 : round_event(db, rows, row, public_url);
        event->sequence = row_int(rows, row, "revision");
        event->at = row_text(rows, row, "at");
        event->cancelled = row_bool(rows, row, "cancelled");
    }
    return (Calendar){row_text(heading, 0, "name"), row_text(heading, 0, "now"), events, count};
}

#define OWNED_BY(owner) .account = (owner).account, .club = (owner).club

Record calendar_link_add(Db *db, LinkOwner owner, const char *campaign, const char *secret_hash)
{
    return first_record(db, QUERY(db, calendar_link_add, OWNED_BY(owner), .campaign = campaign,
                                  .secret_hash = secret_hash));
}

int calendar_link_count(Db *db, LinkOwner owner)
{
    return row_int(QUERY(db, calendar_link_count, OWNED_BY(owner)), 0, "count");
}

Record calendar_link_get(Db *db, LinkOwner owner, const char *id)
{
    return first_record(db, QUERY(db, calendar_link_get, OWNED_BY(owner), .id = id));
}

Records calendar_link_page(Db *db, LinkOwner owner, const Page *page)
{
    return all_records(db, QUERY(db, calendar_link_page, OWNED_BY(owner), PAGED_BY_ID(db, page)));
}

bool calendar_link_delete(Db *db, LinkOwner owner, const char *id)
{
    return PQntuples(QUERY(db, calendar_link_delete, OWNED_BY(owner), .id = id)) > 0;
}

CalendarOf calendar_link_follow(Db *db, const char *secret_hash)
{
    const PGresult *rows = QUERY(db, calendar_link_follow, .secret_hash = secret_hash);
    return (CalendarOf){row_text(rows, 0, "campaign"), row_text(rows, 0, "player")};
}
