#include "core/army/army.h"

#include "core/rulesets/registry.h"

static const Field army_fields[] = {
    {TEXT_FIELD(Army, name), .required = true, .max = 200},
    {TEXT_FIELD(Army, ruleset), .required = true, .max = 100, .about = "A rule system's id."},
    {DOCUMENT_FIELD(Army, list), .required = true,
     .about = "The list, as the rule system's `check` tool takes it."},
};
const Spec army_spec = {SPEC_OF(Army, "ArmyInput", army_fields)};

const Error *army_check(Arena *arena, const Army *army, const ListCheck **check)
{
    Error *error = NULL;
    const Ruleset *ruleset = ruleset_find(army->ruleset);
    if (!ruleset) {
        error_add_fault(arena, &error, "/ruleset", "No rule system here has the id \"%s\".",
                        army->ruleset);
        return error;
    }
    const void *list = spec_decode(arena, ruleset->list_spec, army->list, "/list", &error);
    if (!error)
        *check = ruleset->check_list(arena, list);
    return error;
}
