#include "tests/support/check_main.h"

#include "core/base/json_reader.h"

#include <stdint.h>
#include <stdlib.h>

enum { HUNG_SECONDS = 60 };

Arena *arena;
static Suite *suite;

static void make_arena(void)
{
    arena = arena_new(SIZE_MAX);
}

static void free_arena(void)
{
    arena_free(arena);
}

TCase *add_tests(const char *name, const TTest *const *tests, size_t count)
{
    TCase *group = tcase_create(name);
    tcase_add_checked_fixture(group, make_arena, free_arena);
    tcase_set_timeout(group, HUNG_SECONDS);
    for (size_t i = 0; i < count; i++)
        tcase_add_test(group, tests[i]);
    if (!suite)
        suite = suite_create("adjutant");
    suite_add_tcase(suite, group);
    return group;
}

int main(void)
{
    json_reader_setup();
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
