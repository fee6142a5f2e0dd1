/* What a rule system gives the rest of the program. */
#pragma once

#include "core/army/list_check.h"

/* A calculator that stores nothing. Each one becomes a route. */
typedef struct {
    const char *name;
    const char *summary;
    const Spec *input;
    const Spec *output;

    /* `input` and `*output` are the structs that the two specs describe. */
    const Error *(*run)(Arena *arena, const void *input, const void **output);
} RuleTool;

typedef struct {
    const char *id;
    const char *name;
    const char *credit;
    int version; /* goes up whenever the same input would get another answer */

    const Spec *list_spec;
    const ListCheck *(*check_list)(Arena *arena, const void *list);
    const Spec *catalogue_spec;

    const RuleTool *tools;
    size_t tools_count;
} Ruleset;
