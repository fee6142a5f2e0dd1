#include "core/formats/roster/nodes.h"

#include "core/base/numbers.h"
#include "core/formats/roster/refusals.h"
#include "core/rulesets/roster/costs.h"

/* Appends to one of the lists of an OpenNode. */
#define APPEND(draft, open, list, item)                                                            \
    ((open)->node.list =                                                                           \
         arena_grow((draft)->mender.arena, (open)->node.list, (open)->node.list##_count,           \
                    &(open)->capacity.list, sizeof *(open)->node.list),                            \
     (open)->node.list[(open)->node.list##_count++] = (item))

const Error *node_open(Draft *draft, bool is_force)
{
    if (draft->depth >= (is_force ? MOST_FORCE_DEPTH : MOST_NODE_DEPTH))
        return &roster_too_deep;
    if (draft->nodes_count++ == MOST_ROSTER_NODES)
        return &roster_too_large;
    const OpenNode *parent = open_node(draft);
    draft->parts_count += is_force || parent->is_force;
    draft->open[++draft->depth] = (OpenNode){.node.category = parent->slot, .is_force = is_force};
    return NULL;
}

void node_close(Draft *draft)
{
    const OpenNode *child = open_node(draft);
    if (!child->node.costs_count)
        node_add_cost(draft, default_currency, child->old_points.value);
    OpenNode *parent = &draft->open[--draft->depth];
    if (child->is_force)
        APPEND(draft, parent, forces, child->node);
    else
        APPEND(draft, parent, selections, child->node);
}

void node_add_cost(Draft *draft, const char *name, double value)
{
    OpenNode *open = open_node(draft);
    if (to_six_places(value) == 0)
        return;
    if (open->node.costs_count == MOST_COST_TYPES)
        draft->mender.lost[LOSS_ITEMS] = true;
    else
        APPEND(draft, open, costs, ((Cost){name, {true, to_six_places(value)}}));
}

void node_add_keyword(Draft *draft, const char *keyword)
{
    OpenNode *open = open_node(draft);
    if (open->node.keywords_count == MOST_ROSTER_KEYWORDS)
        draft->mender.lost[LOSS_ITEMS] = true;
    else if (keyword)
        APPEND(draft, open, keywords, keyword);
}

static bool ends_with(const int *places, size_t count, int place)
{
    return count && places[count - 1] == place;
}

const Error *node_add_profile(Draft *draft)
{
    OpenNode *open = open_node(draft);
    int place;
    const Error *error = details_keep_profile(&draft->details, &place);
    if (error || ends_with(open->node.profiles, open->node.profiles_count, place))
        return error;
    APPEND(draft, open, profiles, place);
    return open->node.profiles_count > MOST_ROSTER_DETAILS ? &roster_too_large : NULL;
}

const Error *node_add_rule(Draft *draft)
{
    OpenNode *open = open_node(draft);
    int place;
    const Error *error = details_keep_rule(&draft->details, &place);
    if (error || ends_with(open->node.rules, open->node.rules_count, place))
        return error;
    APPEND(draft, open, rules, place);
    return open->node.rules_count > MOST_ROSTER_DETAILS ? &roster_too_large : NULL;
}
