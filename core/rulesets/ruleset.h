/* What a rule system gives the rest of the program. */
#pragma once

#include "core/army/list_form.h"
#include "core/dice/roller.h"

typedef struct Referee Referee;

/* A calculator that stores nothing. Each one becomes a route. */
typedef struct {
    const char *name;
    const char *summary;
    const Spec *input;
    const Spec *output;

    /* `input` and `*output` are the structs that the two specs describe. */
    const Error *(*run)(Arena *arena, const Roller *roller, const void *input, const void **output);

    bool heavy;        /* it can take many milliseconds, so it waits for a lane */
    size_t body_limit; /* in bytes, if an army list's is not enough */
} RuleTool;

/* Where an army may stand as a battle begins, in inches. */
typedef struct {
    int depth;
    int flank; /* the gap at each side */
    int rear;  /* the depth of the rear strip */
} DeploymentZone;

typedef struct {
    const char *id;
    const char *name;
    const char *about;
    const char *credit;
    int version; /* goes up whenever the same input would get another answer */

    /* The house rules, as its tools take them in `options`: choices, bools and whole numbers, each
     * with its `about`. The default of a choice is its first. NULL if there are none. */
    const Spec *options_spec;

    const ListForm *list;
    const Referee *referee; /* NULL if it has no rules for the tabletop */

    /* NULL if its rules do not say. */
    DeploymentZone (*deployment_zone)(bool defending, int table_length);

    const RuleTool *tools;
    size_t tools_count;
} Ruleset;
