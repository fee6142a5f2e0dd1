/* For the tests and benchmarks that call a rule tool without its route. */
#pragma once

#include "core/rulesets/registry.h"

/* NULL if that rule system has no such tool. */
static inline const RuleTool *rule_tool_named(const char *ruleset_id, const char *name)
{
    const Ruleset *ruleset = ruleset_find(ruleset_id);
    for (size_t i = 0; i < ruleset->tools_count; i++)
        if (text_equal(ruleset->tools[i].name, name))
            return &ruleset->tools[i];
    return NULL;
}
