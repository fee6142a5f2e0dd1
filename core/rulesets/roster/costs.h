/* A roster's costs, in each of its game's currencies. */
#pragma once

#include "core/rulesets/roster/list.h"

typedef struct {
    Cost items[MOST_COST_TYPES];
    size_t count;
    const char *main; /* the currency that counts as points */
    bool incomplete;  /* there were more types than fit */
} Totals;

extern const char *const default_currency;

const char *cost_name(const Cost *cost);

/* The first of these costs with that name, or NULL. */
const Cost *cost_named(const Cost *costs, size_t count, const char *name);

/* The sums over every force and selection, less those that come to nothing. */
Totals *roster_totals(Arena *arena, const RosterList *list);
double total_of(const Totals *totals, const char *currency);

/* The node's cost in one currency: its own, or with all that it holds. */
double own_cost(const RosterNode *node, const char *currency);
double whole_cost(const RosterNode *node, const char *currency);

/* A sentence that gives both figures for each total that the file states otherwise, or NULL. */
const char *totals_dispute(Arena *arena, const RosterList *list, const Totals *totals);
