/* The main function of every check program. A test file declares its tests and lists them:
 *
 *     TESTS("arena", zeroes_memory, stops_at_its_cap)
 */
#pragma once

#include "core/base/arena.h"

#include <check.h>

/* A fresh one for each test. */
extern Arena *arena;

TCase *add_tests(const char *name, const TTest *const *tests, size_t count);

#define TESTS(name, ...)                                                                           \
    __attribute__((constructor)) static void add_these_tests(void)                                 \
    {                                                                                              \
        const TTest *const tests[] = {__VA_ARGS__};                                                \
        add_tests(name, tests, COUNT_OF(tests));                                                   \
    }
