/* An army as its owner writes it: a name, a rule system, and a list in that system's form. */
#pragma once

#include "core/army/list_check.h"

typedef struct {
    const char *name;
    const char *ruleset;
    json_t *list;
} Army;

extern const Spec army_spec;

/* Checks the list under the army's rule system. Breaking a rule is no error, and shows in
 * `*check`; an unknown system or a list of the wrong form is one. */
const Error *army_check(Arena *arena, const Army *army, const ListCheck **check);
