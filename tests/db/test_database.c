#include "tests/db/test_database.h"

#include "db/migrate.h"

#include <stdlib.h>
#include <unistd.h>

static const char *url_of(const char *name)
{
    const char *host = getenv("TEST_PGHOST");
    ck_assert_msg(host, "TEST_PGHOST is not set: use make test ONLY=tests/db");
    return text_format(arena, "host=%s port=5432 user=adjutant dbname=%s", host, name);
}

static const char *own_name(void)
{
    return text_format(arena, "check_%d", getpid());
}

static const char *first_value(Arena *owner, const PGresult *rows)
{
    return text_format(owner, "%s", PQntuples(rows) ? PQgetvalue(rows, 0, 0) : "");
}

static const char *run_in(const char *name, const char *sql)
{
    PGconn *connection = PQconnectdb(url_of(name));
    PGresult *rows = PQexec(connection, sql);
    ck_assert_msg(!*PQerrorMessage(connection), "%s", PQerrorMessage(connection));
    const char *value = first_value(arena, rows);
    PQclear(rows);
    PQfinish(connection);
    return value;
}

static void drop_database(void *name)
{
    run_in("postgres", text_format(arena, "DROP DATABASE %s (FORCE)", (const char *)name));
}

const char *create_database(const char *options)
{
    run_in("postgres", text_format(arena, "CREATE DATABASE %s %s", own_name(), options));
    arena_defer(arena, drop_database, (void *)own_name());
    return url_of(own_name());
}

static void free_pool(void *pool)
{
    pool_free(pool);
}

Pool *open_pool(const char *url, size_t size)
{
    Pool *pool = pool_new(url, size);
    arena_defer(arena, free_pool, pool);
    return pool;
}

Pool *scratch_pool(size_t size)
{
    Pool *pool = open_pool(create_database(""), size);
    observe("CREATE TABLE marks (n integer PRIMARY KEY)");
    return pool;
}

Pool *migrated_pool(void)
{
    Pool *pool = open_pool(create_database(""), 1);
    ck_assert_pstr_eq(db_migrate(pool, arena, &migration_files), NULL);
    return pool;
}

const char *observe(const char *sql)
{
    return run_in(own_name(), sql);
}

const char *code_of(DbOutcome outcome)
{
    return outcome.error ? outcome.error->code : "ok";
}

bool run_script(Db *db, void *context)
{
    Script *script = context;
    bool first = script->attempts++ == 0 && script->first_time;
    script->value = first_value(db->arena, db_script(db, first ? script->first_time : script->sql));
    return true;
}

const char *transact(Pool *pool, const char *sql)
{
    Script script = {sql};
    ck_assert_pstr_eq(db_transact(pool, arena, DB_WRITE, run_script, &script).cause, NULL);
    return script.value;
}
