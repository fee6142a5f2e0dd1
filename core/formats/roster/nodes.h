/* The forces and selections of a draft, and what is added to the one that is open. */
#pragma once

#include "core/formats/roster/draft.h"

static inline OpenNode *open_node(Draft *draft)
{
    return &draft->open[draft->depth];
}

/* Opens a node inside the open one. Refuses if that makes too many, or is too deep. */
const Error *node_open(Draft *draft, bool is_force);
void node_close(Draft *draft);

/* A cost of nothing is left out, and so is a profile or rule that repeats the one before it. */
void node_add_cost(Draft *draft, const char *name, double value);
void node_add_keyword(Draft *draft, const char *keyword);
const Error *node_add_profile(Draft *draft);
const Error *node_add_rule(Draft *draft);
