#pragma once

#include "tests/support/check_main.h"

/* Adds a test for each referee and each batch, so that no test is long. Its `_i` gives these. */
void add_batches(TCase *group, const TTest *test, int batches);
const char *begin_batch(int i); /* seeds it, and returns its game */
