#include "tests/db/test_database.h"

#include <pthread.h>
#include <stdint.h>

#define MARK "INSERT INTO marks VALUES (1);"
#define MARKS "SELECT count(*) FROM marks"
#define FAIL_WITH(state) "DO $$ BEGIN RAISE 'staged' USING errcode = '" state "'; END $$;"
#define HANG_UP "pg_terminate_backend(pg_backend_pid()), pg_sleep(10);"

static const char *outcome_of(Pool *pool, DbUse use, Script *script)
{
    return code_of(db_transact(pool, arena, use, run_script, script));
}

/* Makes the commit of a mark run these PL/pgSQL statements. */
static void at_commit(const char *body)
{
    observe(text_format(arena,
                        "CREATE FUNCTION staged() RETURNS trigger LANGUAGE plpgsql"
                        " AS $$ BEGIN %s RETURN NULL; END $$;"
                        "CREATE CONSTRAINT TRIGGER staged AFTER INSERT ON marks INITIALLY DEFERRED"
                        " FOR EACH ROW EXECUTE FUNCTION staged()",
                        body));
}

START_TEST(commits_work_that_asks_for_it)
{
    transact(scratch_pool(1), MARK);
    ck_assert_str_eq(observe(MARKS), "1");
}

static bool mark_and_decline(Db *db, void *context)
{
    (void)context;
    db_script(db, MARK);
    return false;
}

START_TEST(rolls_back_work_that_declines)
{
    Pool *pool = scratch_pool(1);
    ck_assert_str_eq(code_of(db_transact(pool, arena, DB_WRITE, mark_and_decline, NULL)), "ok");
    ck_assert_str_eq(transact(pool, MARKS), "0");
}

START_TEST(a_failed_query_undoes_the_work_and_is_not_retried)
{
    Pool *pool = scratch_pool(1);
    Script script = {MARK MARK};
    DbOutcome outcome = db_transact(pool, arena, DB_WRITE, run_script, &script);
    ck_assert_str_eq(code_of(outcome), "internal_error");
    ck_assert_str_eq(outcome.cause,
                     "duplicate key value violates unique constraint \"marks_pkey\"");
    ck_assert_int_eq(script.attempts, 1);
    ck_assert_str_eq(transact(pool, MARKS), "0");
}

static bool overlook_a_failure(Db *db, void *context)
{
    (void)context;
    PQclear(PQexec(db->connection->pg, MARK MARK));
    return true;
}

START_TEST(a_commit_that_was_a_rollback_is_a_failure)
{
    DbOutcome outcome = db_transact(scratch_pool(1), arena, DB_WRITE, overlook_a_failure, NULL);
    ck_assert_str_eq(code_of(outcome), "internal_error");
    ck_assert_str_eq(outcome.cause, "the commit was a rollback");
}

START_TEST(a_read_cannot_write)
{
    DbOutcome outcome = db_transact(scratch_pool(1), arena, DB_READ, run_script, &(Script){MARK});
    ck_assert_pstr_eq(outcome.cause, "cannot execute INSERT in a read-only transaction");
}

static bool count_around_a_write(Db *db, void *count)
{
    db_script(db, MARKS);
    observe(MARK);
    *(int *)count = row_int(db_script(db, MARKS), 0, "count");
    return true;
}

START_TEST(a_read_sees_one_snapshot)
{
    int count = -1;
    db_transact(scratch_pool(1), arena, DB_READ, count_around_a_write, &count);
    ck_assert_int_eq(count, 0);
    ck_assert_str_eq(observe(MARKS), "1");
}

START_TEST(runs_again_from_the_start_after_a_serialisation_failure)
{
    Script script = {MARK, .first_time = MARK FAIL_WITH("40001")};
    ck_assert_str_eq(outcome_of(scratch_pool(1), DB_WRITE, &script), "ok");
    ck_assert_int_eq(script.attempts, 2);
    ck_assert_str_eq(observe(MARKS), "1");
}

START_TEST(gives_up_as_busy_after_five_attempts)
{
    Script script = {FAIL_WITH("40P01")};
    ck_assert_str_eq(outcome_of(scratch_pool(1), DB_WRITE, &script), "busy");
    ck_assert_int_eq(script.attempts, 5);
}

typedef struct {
    Pool *pool;
    pthread_barrier_t *both_hold_one;
    int own_lock;
    int attempts;
    const char *outcome;
} Rival;

static bool take_both_locks(Db *db, void *context)
{
    Rival *rival = context;
    int own = rival->own_lock;
    db_script(db, text_format(db->arena, "INSERT INTO marks VALUES (%d)", own));
    /* Only the first attempts cross, so that the loser cannot cause a second deadlock. */
    if (rival->attempts++ > 0)
        return true;
    db_script(db, text_format(db->arena, "SELECT pg_advisory_xact_lock(%d)", own));
    pthread_barrier_wait(rival->both_hold_one);
    db_script(db, text_format(db->arena, "SELECT pg_advisory_xact_lock(%d)", 1 - own));
    return true;
}

static void *contend(void *context)
{
    Rival *rival = context;
    Arena *own = arena_new(SIZE_MAX);
    rival->outcome = code_of(db_transact(rival->pool, own, DB_WRITE, take_both_locks, rival));
    arena_free(own);
    return NULL;
}

START_TEST(both_sides_of_a_real_deadlock_commit)
{
    Pool *pool = scratch_pool(2);
    pthread_barrier_t barrier;
    pthread_barrier_init(&barrier, NULL, 2);
    Rival rivals[] = {{pool, &barrier, 0}, {pool, &barrier, 1}};
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, contend, &rivals[0]), 0);
    contend(&rivals[1]);
    pthread_join(thread, NULL);
    ck_assert_str_eq(rivals[0].outcome, "ok");
    ck_assert_str_eq(rivals[1].outcome, "ok");
    ck_assert_int_eq(rivals[0].attempts + rivals[1].attempts, 3);
    ck_assert_str_eq(observe(MARKS), "2");
}

START_TEST(runs_again_if_the_connection_is_lost_before_the_commit)
{
    Script script = {MARK, .first_time = MARK "SELECT " HANG_UP};
    ck_assert_str_eq(outcome_of(scratch_pool(1), DB_WRITE, &script), "ok");
    ck_assert_int_eq(script.attempts, 2);
    ck_assert_str_eq(observe(MARKS), "1");
}

START_TEST(a_lost_commit_is_not_retried)
{
    Pool *pool = scratch_pool(1);
    at_commit("PERFORM " HANG_UP);
    Script script = {MARK};
    ck_assert_str_eq(outcome_of(pool, DB_WRITE, &script), "outcome_unknown");
    ck_assert_int_eq(script.attempts, 1);
    ck_assert_str_eq(transact(pool, "SELECT 'recovered'"), "recovered");
}

START_TEST(a_reference_that_fails_at_the_commit_is_a_conflict)
{
    Pool *pool = scratch_pool(1);
    observe("CREATE TABLE notes (mark integer REFERENCES marks INITIALLY DEFERRED)");
    ck_assert_str_eq(outcome_of(pool, DB_WRITE, &(Script){"INSERT INTO notes VALUES (1)"}),
                     "changed_meanwhile");
}

START_TEST(a_statement_that_times_out_is_busy_and_not_retried)
{
    Script script = {"SET LOCAL statement_timeout = 1; SELECT pg_sleep(10)"};
    ck_assert_str_eq(outcome_of(scratch_pool(1), DB_READ, &script), "busy");
    ck_assert_int_eq(script.attempts, 1);
}

START_TEST(a_lock_that_times_out_is_busy_and_a_full_disk_is_unavailable)
{
    Pool *pool = scratch_pool(1);
    ck_assert_str_eq(outcome_of(pool, DB_WRITE, &(Script){FAIL_WITH("55P03")}), "busy");
    ck_assert_str_eq(outcome_of(pool, DB_WRITE, &(Script){FAIL_WITH("53100")}), "disk_full");
}

TESTS("transaction", commits_work_that_asks_for_it, rolls_back_work_that_declines,
      a_failed_query_undoes_the_work_and_is_not_retried, a_commit_that_was_a_rollback_is_a_failure,
      a_read_cannot_write, a_read_sees_one_snapshot,
      runs_again_from_the_start_after_a_serialisation_failure, gives_up_as_busy_after_five_attempts,
      both_sides_of_a_real_deadlock_commit, runs_again_if_the_connection_is_lost_before_the_commit,
      a_lost_commit_is_not_retried, a_reference_that_fails_at_the_commit_is_a_conflict,
      a_statement_that_times_out_is_busy_and_not_retried,
      a_lock_that_times_out_is_busy_and_a_full_disk_is_unavailable)
