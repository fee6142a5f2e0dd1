#include "tests/db/test_database.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#define OUR_SESSIONS                                                                               \
    " FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'adjutant'"

START_TEST(opens_only_the_connections_that_it_needs)
{
    Pool *pool = scratch_pool(4);
    ck_assert_str_eq(observe("SELECT count(*)" OUR_SESSIONS), "0");
    transact(pool, "SELECT 1");
    transact(pool, "SELECT 2");
    ck_assert_str_eq(observe("SELECT count(*)" OUR_SESSIONS), "1");
}

static atomic_int committed;

static void *mark_sessions(void *pool)
{
    for (int turn = 0; turn < 10; turn++) {
        Arena *own = arena_new(SIZE_MAX);
        Script script = {"INSERT INTO marks VALUES (pg_backend_pid()) ON CONFLICT DO NOTHING"};
        committed += !db_transact(pool, own, DB_WRITE, run_script, &script).error;
        arena_free(own);
    }
    return NULL;
}

START_TEST(many_threads_take_turns_on_its_few_connections)
{
    Pool *pool = scratch_pool(2);
    pthread_t threads[8];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, mark_sessions, pool), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], NULL);
    ck_assert_int_eq(committed, 80);
    ck_assert_str_eq(observe("SELECT count(*) <= 2 FROM marks"), "t");
}

START_TEST(is_busy_when_no_connection_comes_free)
{
    Pool *pool = scratch_pool(1);
    Connection *only = pool_take(pool);
    Script script = {"SELECT 1"};
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_READ, run_script, &script)), "busy");
    ck_assert_int_eq(script.attempts, 0);
    pool_give_back(pool, only);
    ck_assert_str_eq(transact(pool, "SELECT 1"), "1");
}

static bool mark_and_run_out(Db *db, void *context)
{
    (void)context;
    db_script(db, "INSERT INTO marks VALUES (1)");
    arena_exhausted(db_arena(db));
}

static void transact_and_run_out(void *pool)
{
    db_transact(pool, arena, DB_WRITE, mark_and_run_out, NULL);
}

START_TEST(gets_its_connection_back_rolled_back_when_the_arena_runs_out)
{
    Pool *pool = scratch_pool(1);
    ck_assert(!arena_guard(arena, transact_and_run_out, pool));
    ck_assert_str_eq(transact(pool, "SELECT count(*) FROM marks"), "0");
}

static bool run_a_statement(Db *db, void *context)
{
    (void)context;
    QUERY(db, migration_names, 0);
    return true;
}

START_TEST(replaces_a_dead_connection_and_prepares_its_statements_again)
{
    Pool *pool = migrated_pool();
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_READ, run_a_statement, NULL)), "ok");
    ck_assert_str_eq(observe("SELECT pg_terminate_backend(pid, 30000)" OUR_SESSIONS), "t");
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_READ, run_a_statement, NULL)), "ok");
}

START_TEST(a_statement_that_failed_to_prepare_is_prepared_next_time)
{
    Pool *pool = scratch_pool(1);
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_READ, run_a_statement, NULL)),
                     "internal_error");
    observe("CREATE TABLE schema_migrations (name text)");
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_READ, run_a_statement, NULL)), "ok");
}

START_TEST(a_database_that_cannot_be_reached_is_unavailable)
{
    Pool *pool = open_pool(text_format(arena, "%s_absent", create_database("")), 1);
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_READ, run_a_statement, NULL)),
                     "database_unavailable");
}

START_TEST(every_session_has_its_timeouts_even_after_migrating)
{
    ck_assert_str_eq(transact(migrated_pool(),
                              "SELECT concat_ws(' ', current_setting('statement_timeout'),"
                              " current_setting('lock_timeout'),"
                              " current_setting('idle_in_transaction_session_timeout'))"),
                     "15s 5s 30s");
}

START_TEST(connecting_has_a_timeout)
{
    Pool *pool = scratch_pool(1);
    Connection *connection = pool_take(pool);
    ck_assert(pool_connect(pool, connection));
    PQconninfoOption *options = PQconninfo(connection->pg);
    const PQconninfoOption *option = options;
    while (!text_equal(option->keyword, "connect_timeout"))
        option++;
    ck_assert_pstr_eq(option->val, "5");
    PQconninfoFree(options);
    pool_give_back(pool, connection);
}

START_TEST(waits_for_a_slow_statement_while_the_server_is_there)
{
    const char *sql = text_format(arena, "SELECT 1 FROM pg_sleep(%d * 0.0012)", QUIET_MS);
    ck_assert_str_eq(transact(scratch_pool(1), sql), "1");
}

START_TEST(takes_urls_and_keyword_strings)
{
    ck_assert(pool_url_is_valid("postgresql://ann:p%40ss%2F@db.example:5433/club?sslmode=require"));
    ck_assert(pool_url_is_valid("postgres://a.example:1,b.example/club?user=ann@example"));
    ck_assert(pool_url_is_valid("postgresql:///club?host=/home/ann@example/sockets"));
    ck_assert(pool_url_is_valid("host=@abstract dbname=a@b password='p@ss/'"));
}

/* libpq would take part of each password for a host, port or name, and quote it in an error. */
START_TEST(refuses_a_url_whose_password_was_not_escaped)
{
    ck_assert(!pool_url_is_valid("postgresql://ann:sec%ret@db.example/club"));
    ck_assert(!pool_url_is_valid("postgresql://ann:sec@ret@db.example/club"));
    ck_assert(!pool_url_is_valid("postgresql://ann:sec/ret@db.example/club"));
    ck_assert(!pool_url_is_valid("postgresql://ann:123/ret@db.example/club"));
    ck_assert(!pool_url_is_valid("postgresql://ann:s@ec/ret@db.example/club"));
    ck_assert(!pool_url_is_valid("postgresql://ann:secret/club"));
}

/* With the link gone, the server can be heard only by a connection that is already open. */
static bool outlast_a_ping(Db *db, void *link)
{
    db_lift_timeouts(db);
    ck_assert_int_eq(unlink(link), 0);
    db_script(db, "SELECT pg_sleep(3)");
    return true;
}

START_TEST(only_long_work_outlasts_a_ping_that_fails)
{
    const char *host = getenv("TEST_PGHOST");
    ck_assert_ptr_nonnull(host);
    char *link = text_format(arena, "%s/way-%d", host, getpid());
    ck_assert_int_eq(symlink(".", link), 0);
    Pool *pool = open_pool(text_format(arena, "%s host=%s", create_database(""), link), 1);
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_WRITE, outlast_a_ping, link)), "ok");

    Connection *connection = pool_take(pool);
    PQclear(connection_run(connection, "SELECT pg_sleep(10)"));
    ck_assert(PQstatus(connection->pg) == CONNECTION_BAD);
    pool_give_back(pool, connection);
}

TESTS("pool", only_long_work_outlasts_a_ping_that_fails, opens_only_the_connections_that_it_needs,
      many_threads_take_turns_on_its_few_connections, is_busy_when_no_connection_comes_free,
      gets_its_connection_back_rolled_back_when_the_arena_runs_out,
      replaces_a_dead_connection_and_prepares_its_statements_again,
      a_statement_that_failed_to_prepare_is_prepared_next_time,
      a_database_that_cannot_be_reached_is_unavailable,
      every_session_has_its_timeouts_even_after_migrating, connecting_has_a_timeout,
      waits_for_a_slow_statement_while_the_server_is_there, takes_urls_and_keyword_strings,
      refuses_a_url_whose_password_was_not_escaped)
