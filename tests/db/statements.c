#include "db/battle_views.h"
#include "db/statement.h"
#include "tests/db/test_database.h"

/* With none of their optional parts, but for the one that statistics cannot do without. */
static bool prepare_all(Db *db, void *reached)
{
    for (int id = 0; id < STATEMENT_COUNT; id++) {
        *(const char **)reached = statements[id].name;
        const char *const *values = id == SQL_stats_page
                                        ? (union sql_stats_page){{.by_player = "t"}}.values
                                        : (const char *const[64]){0};
        db_prepare(db, (StatementId)id, values);
    }
    return true;
}

START_TEST(every_statement_prepares_against_the_schema)
{
    Pool *pool = migrated_pool();
    const char *reached = "";
    DbOutcome outcome = db_transact(pool, arena, DB_READ, prepare_all, &reached);
    ck_assert_msg(!outcome.error, "%s: %s", reached, outcome.cause);
    ck_assert_str_eq(transact(pool, "SELECT count(*) FROM pg_prepared_statements"),
                     text_format(arena, "%d", STATEMENT_COUNT));
}

/* Each of 256 sets of filters is a shape of its own. */
static bool search_in_many_shapes(Db *db, void *context)
{
    (void)context;
    for (unsigned given = 0; given < 2 * 256; given++) {
        BattleFilter filter = {
            .game = given & 1 ? "a" : NULL,
            .scenario = given & 2 ? "a" : NULL,
            .q = given & 4 ? "a" : NULL,
            .unit = given & 8 ? "a" : NULL,
            .faction = given & 16 ? "a" : NULL,
            .opponent_faction = given & 32 ? "a" : NULL,
            .from = given & 64 ? "2026-01-01" : NULL,
            .waiting = given & 128,
        };
        ck_assert_uint_eq(battle_page(db, (Viewer){0}, &filter, &(Page){.limit = 1}).count, 0);
    }
    return true;
}

START_TEST(a_connection_keeps_only_so_many_shapes_and_still_runs_the_rest)
{
    Pool *pool = migrated_pool();
    ck_assert_pstr_eq(db_transact(pool, arena, DB_READ, search_in_many_shapes, NULL).cause, NULL);
    ck_assert_str_eq(
        transact(pool,
                 "SELECT count(*) FROM pg_prepared_statements WHERE name LIKE 'battle_page/%'"),
        text_format(arena, "%d", MOST_SHAPES));
}

static bool read_record(Db *db, void *record)
{
    *(Record *)record = first_record(
        db, db_script(db, "SELECT 'x' AS id, 7 AS _version, 'k' AS _sort_key, true AS yes,"
                          " 0.10 AS score, NULL::text AS nothing, E'\"Ż\\n' AS name,"
                          " '{\"z\":1,\"a\":2}'::json AS list, '0001-02-03'::date AS day,"
                          " '2026-03-14 20:30:00.5+01'::timestamptz AS at"));
    return true;
}

START_TEST(a_row_becomes_the_same_json_whatever_the_urls_settings)
{
    const char *url = text_format(arena,
                                  "%s client_encoding=LATIN1 "
                                  "options='-c timezone=Asia/Tokyo -c datestyle=German'",
                                  create_database(""));
    Record record;
    ck_assert_str_eq(code_of(db_transact(open_pool(url, 1), arena, DB_READ, read_record, &record)),
                     "ok");
    ck_assert_str_eq(record.json, "{\"id\":\"x\",\"yes\":true,\"score\":0.10,\"nothing\":null,"
                                  "\"name\":\"\\\"Ż\\n\",\"list\":{\"z\":1,\"a\":2},"
                                  "\"day\":\"0001-02-03\",\"at\":\"2026-03-14T19:30:00Z\"}");
    ck_assert_str_eq(record.id, "x");
    ck_assert_str_eq(record.version, "7");
    ck_assert_str_eq(record.sort_key, "k");
}

TESTS("statements", a_connection_keeps_only_so_many_shapes_and_still_runs_the_rest,
      every_statement_prepares_against_the_schema,
      a_row_becomes_the_same_json_whatever_the_urls_settings)
