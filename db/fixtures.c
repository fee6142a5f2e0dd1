#include "db/fixtures.h"

#include "db/query.h"
#include "db/subjects.h"

const char *const fixture_status_names[] = {"",       "waiting", "reported", "disputed",
                                            "played", "bye",     "forfeit",  "award",
                                            "diced",  "void",    NULL};

// clang-format off
#define WANTED(db, filter) \
    .round = sql_nonzero(db, (filter).round), .player = (filter).player, \
    .opponent = (filter).opponent, .status = sql_choice((filter).status, fixture_status_names)
// clang-format on

const char *fixture_add(Db *db, const char *campaign, const Fixture *fixture, const char *today)
{
    return row_text(QUERY(db, fixture_add, .campaign = campaign, .today = today,
                          .round = sql_nonzero(db, fixture->round),
                          .table = sql_nonzero(db, fixture->table), .first = fixture->first,
                          .second = fixture->second, .due_on = fixture->due_on,
                          .outcome = sql_choice(fixture->outcome, outcome_names)),
                    0, "id");
}

void fixture_update(Db *db, const Fixture *fixture, const char *today)
{
    QUERY(db, fixture_update, .id = fixture->id, .due_on = fixture->due_on, .today = today,
          .outcome = sql_choice(fixture->outcome, outcome_names), .winner = fixture->winner);
}

void fixture_delete(Db *db, const char *id)
{
    QUERY(db, fixture_delete, .id = id);
}

static Fixtures read_fixtures(Arena *arena, const PGresult *rows)
{
    Fixtures fixtures = {.count = (size_t)PQntuples(rows)};
    fixtures.items = ARENA_NEW(arena, Fixture, fixtures.count);
    for (int row = 0; row < PQntuples(rows); row++)
        fixtures.items[row] = (Fixture){
            .id = row_text(rows, row, "id"),
            .campaign = row_text(rows, row, "campaign_id"),
            .round = row_int(rows, row, "round"),
            .table = row_int(rows, row, "table_number"),
            .first = row_text(rows, row, "first_id"),
            .second = row_text(rows, row, "second_id"),
            .due_on = row_text(rows, row, "due_on"),
            .outcome = (Outcome)row_choice(rows, row, "outcome", outcome_names),
            .winner = row_text(rows, row, "winner"),
            .battle = row_text(rows, row, "battle_id"),
            .fought = row_bool(rows, row, "fought"),
            .first_active = row_bool(rows, row, "first_active"),
            .second_active = row_bool(rows, row, "second_active"),
        };
    return fixtures;
}

Fixture *fixture_load(Db *db, const char *id)
{
    Fixtures found = read_fixtures(db->arena, QUERY(db, fixtures_load, .id = id));
    return found.count ? found.items : NULL;
}

Fixture *fixture_hold(Db *db, const char *id)
{
    const Fixture *fixture = fixture_load(db, id);
    if (!fixture)
        return NULL;
    subject_share(db, fixture->campaign);
    subject_lock(db, id);
    return fixture_load(db, id);
}

Fixtures fixtures_load(Db *db, const char *campaign, FixtureFilter filter)
{
    return read_fixtures(db->arena,
                         QUERY(db, fixtures_load, .campaign = campaign, WANTED(db, filter)));
}

int fixtures_undecided(Db *db, const char *campaign, int round)
{
    return row_int(QUERY(db, fixtures_undecided, .campaign = campaign, .round = sql_int(db, round)),
                   0, "count");
}

Record fixture_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, fixture_page, .id = id));
}

Records fixture_page(Db *db, const char *campaign, const FixtureFilter *filter, const Page *page)
{
    return all_records(db, QUERY(db, fixture_page, .campaign = campaign, WANTED(db, *filter),
                                 PAGED_BY_ID(db, page)));
}
