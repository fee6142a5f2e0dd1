#include "core/rulesets/roster/costs.h"
#include "core/base/numbers.h"

#include <math.h>

const char *const default_currency = "pts";

/* Programs that add in single precision, or print two places, are out by less than this. */
static const double rounding_error = 0.005;

const char *cost_name(const Cost *cost)
{
    return cost->name ? cost->name : default_currency;
}

const Cost *cost_named(const Cost *costs, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (text_equal(cost_name(&costs[i]), name))
            return &costs[i];
    return NULL;
}

double own_cost(const RosterNode *node, const char *currency)
{
    double cost = 0;
    for (size_t i = 0; i < node->costs_count; i++)
        if (text_equal(cost_name(&node->costs[i]), currency))
            cost += node->costs[i].value.value;
    return cost;
}

double whole_cost(const RosterNode *node, const char *currency)
{
    double cost = own_cost(node, currency);
    for (size_t i = 0; i < node->selections_count; i++)
        cost += whole_cost(&node->selections[i], currency);
    for (size_t i = 0; i < node->forces_count; i++)
        cost += whole_cost(&node->forces[i], currency);
    return to_six_places(cost);
}

double total_of(const Totals *totals, const char *currency)
{
    const Cost *total = cost_named(totals->items, totals->count, currency);
    return total ? total->value.value : 0;
}

static void add_type(Totals *totals, const char *name)
{
    if (cost_named(totals->items, totals->count, name))
        return;
    if (totals->count == MOST_COST_TYPES)
        totals->incomplete = true;
    else
        totals->items[totals->count++] = (Cost){name};
}

static void add_types(Totals *totals, const RosterNode *node, bool with_own)
{
    for (size_t i = 0; with_own && i < node->costs_count; i++)
        add_type(totals, cost_name(&node->costs[i]));
    for (size_t i = 0; i < node->selections_count; i++)
        add_types(totals, &node->selections[i], true);
    for (size_t i = 0; i < node->forces_count; i++)
        add_types(totals, &node->forces[i], with_own);
}

/* A type that only forces have, and that the file leaves out of its own totals, is a mark that the
 * game's data puts on a kind of force, such as "Force Category - GHB". It is no currency. */
static void find_types(Totals *totals, const RosterList *list)
{
    for (size_t i = 0; i < list->stated_costs_count; i++)
        add_type(totals, cost_name(&list->stated_costs[i]));
    for (size_t i = 0; i < list->forces_count; i++)
        add_types(totals, &list->forces[i], list->stated_costs_count == 0);
}

/* "Points" beats "Cabal Points" and "Power Level", whichever is the more. */
static bool means_points(Arena *arena, const char *currency)
{
    static const char *const spellings[] = {"pts", "pt",     "points", "point", "point s", "pt s",
                                            "pkt", "punkte", "puntos", "punti", "ptos",    NULL};
    return text_index(text_words(arena, currency), spellings) >= 0;
}

static const char *main_currency(Arena *arena, const Totals *totals)
{
    const Cost *largest = NULL;
    for (size_t i = 0; i < totals->count; i++) {
        const Cost *total = &totals->items[i];
        if (means_points(arena, total->name))
            return total->name;
        if (!largest || total->value.value > largest->value.value)
            largest = total;
    }
    return largest ? largest->name : default_currency;
}

Totals *roster_totals(Arena *arena, const RosterList *list)
{
    Totals *totals = ARENA_NEW(arena, Totals, 1);
    find_types(totals, list);
    const RosterNode army = {.forces = list->forces, .forces_count = list->forces_count};
    size_t kept = 0;
    for (size_t i = 0; i < totals->count; i++) {
        const char *name = totals->items[i].name;
        double sum = whole_cost(&army, name);
        if (sum != 0)
            totals->items[kept++] = (Cost){name, {true, sum}};
    }
    totals->count = kept;
    totals->main = main_currency(arena, totals);
    return totals;
}

const char *totals_dispute(Arena *arena, const RosterList *list, const Totals *totals)
{
    Buffer stated = {.arena = arena};
    Buffer summed = {.arena = arena};
    for (size_t i = 0; i < list->stated_costs_count; i++) {
        const char *name = cost_name(&list->stated_costs[i]);
        double claim = list->stated_costs[i].value.value;
        double sum = total_of(totals, name);
        if (fabs(claim - sum) < rounding_error)
            continue;
        const char *gap = stated.length ? " and " : "";
        buffer_add_text(&stated, text_format(arena, "%s%.15g %s", gap, claim, name));
        buffer_add_text(&summed, text_format(arena, "%s%.15g %s", gap, sum, name));
    }
    if (!stated.length)
        return NULL;
    return text_format(arena,
                       "The file gives its total as %s, but its selections add up to %s, which is "
                       "what Adjutant goes by.",
                       buffer_text(&stated), buffer_text(&summed));
}
