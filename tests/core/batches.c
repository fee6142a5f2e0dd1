#include "tests/core/batches.h"

#include "core/rulesets/registry.h"
#include "tests/core/shorthand.h"

enum { MOST_BATCHES = 100 };

void add_batches(TCase *group, const TTest *test, int batches)
{
    int system = 0;
    for (; rulesets[system]; system++)
        if (rulesets[system]->referee)
            tcase_add_loop_test(group, test, system * MOST_BATCHES,
                                system * MOST_BATCHES + batches);
    tcase_add_loop_test(group, test, system * MOST_BATCHES, system * MOST_BATCHES + batches);
}

const char *begin_batch(int i)
{
    reseed(i);
    const Ruleset *ruleset = rulesets[i / MOST_BATCHES];
    return ruleset ? ruleset->id : "Chain of Command";
}
