#include "db/migrate.h"
#include "tests/db/test_database.h"

#include <pthread.h>
#include <stdint.h>

#define TABLES                                                                                     \
    "SELECT string_agg(tablename, ' ' ORDER BY tablename) FROM pg_tables"                          \
    " WHERE schemaname = 'public'"
#define LEDGER "SELECT string_agg(name, ' ' ORDER BY name) FROM schema_migrations"

static const EmbeddedFile first = {"1.sql", "CREATE TABLE a (n int); INSERT INTO a VALUES (1)"};
static const EmbeddedFile second = {"2.sql", "CREATE TABLE b (n int); INSERT INTO a VALUES (2)"};
static const EmbeddedFile third = {"3.sql", "CREATE TABLE c (n int)"};

#define MIGRATE(pool, ...)                                                                         \
    db_migrate(pool, arena,                                                                        \
               &(EmbeddedFiles){(EmbeddedFile[]){__VA_ARGS__},                                     \
                                COUNT_OF(((EmbeddedFile[]){__VA_ARGS__}))})

static Pool *empty_pool(void)
{
    return open_pool(create_database(""), 2);
}

START_TEST(applies_each_migration_once_and_in_order)
{
    Pool *pool = empty_pool();
    ck_assert_pstr_eq(MIGRATE(pool, first), NULL);
    ck_assert_pstr_eq(MIGRATE(pool, first, second), NULL);
    ck_assert_pstr_eq(MIGRATE(pool, first, second), NULL);
    ck_assert_str_eq(observe("SELECT array_agg(n ORDER BY n) FROM a"), "{1,2}");
    ck_assert_str_eq(observe(LEDGER), "1.sql 2.sql");
}

START_TEST(applies_all_or_none)
{
    const EmbeddedFile failing = {"2.sql", "CREATE TABLE b (n int); SELECT 1 / 0"};
    ck_assert_pstr_eq(MIGRATE(empty_pool(), first, failing),
                      "2.sql failed, so nothing was changed: division by zero");
    ck_assert_str_eq(observe(TABLES), "");
}

/* It ends only once the other server is waiting for the lock, so the two always overlap. */
static const EmbeddedFile overlapping = {
    "1.sql", "CREATE TABLE a AS SELECT 1 AS n; SET LOCAL statement_timeout = '30s';"
             "DO $$ BEGIN WHILE NOT EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND"
             " NOT granted) LOOP PERFORM pg_sleep(0.01); END LOOP; END $$"};

/* Returns NULL on success. */
static void *migrate_alongside(void *pool)
{
    Arena *own = arena_new(SIZE_MAX);
    bool refused = db_migrate(pool, own, &(EmbeddedFiles){&overlapping, 1}) != NULL;
    arena_free(own);
    return refused ? pool : NULL;
}

START_TEST(two_servers_migrate_one_after_the_other)
{
    Pool *pool = empty_pool();
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, migrate_alongside, pool), 0);
    ck_assert_ptr_null(migrate_alongside(pool));
    void *other;
    pthread_join(thread, &other);
    ck_assert_ptr_null(other);
    ck_assert_str_eq(observe(LEDGER), "1.sql");
}

START_TEST(leaves_a_newer_database_untouched)
{
    Pool *pool = empty_pool();
    MIGRATE(pool, first, third);
    ck_assert_pstr_eq(MIGRATE(pool, first, second),
                      "a newer release of Adjutant has used it (it has 3.sql)");
    ck_assert_str_eq(observe(TABLES), "a c schema_migrations");
}

START_TEST(leaves_a_database_with_an_altered_migration_untouched)
{
    Pool *pool = empty_pool();
    MIGRATE(pool, first, third);
    const EmbeddedFile altered = {"3.sql", "CREATE TABLE c (n bigint)"};
    ck_assert_pstr_eq(MIGRATE(pool, first, second, altered), "it was made with a different 3.sql");
    ck_assert_str_eq(observe(TABLES), "a c schema_migrations");
    ck_assert_str_eq(observe(LEDGER), "1.sql 3.sql");
}

START_TEST(leaves_a_database_that_is_not_utf8_untouched)
{
    Pool *pool = open_pool(create_database("ENCODING SQL_ASCII TEMPLATE template0"), 1);
    ck_assert_pstr_eq(MIGRATE(pool, first), "its encoding is SQL_ASCII, not UTF8");
    ck_assert_str_eq(observe(TABLES), "");
}

START_TEST(the_real_migrations_can_be_run_twice)
{
    ck_assert_pstr_eq(db_migrate(migrated_pool(), arena, &migration_files), NULL);
    ck_assert_str_eq(observe("SELECT count(*) FROM schema_migrations"),
                     text_format(arena, "%zu", migration_files.count));
}

TESTS("migrate", applies_each_migration_once_and_in_order, applies_all_or_none,
      two_servers_migrate_one_after_the_other, leaves_a_newer_database_untouched,
      leaves_a_database_with_an_altered_migration_untouched,
      leaves_a_database_that_is_not_utf8_untouched, the_real_migrations_can_be_run_twice)
