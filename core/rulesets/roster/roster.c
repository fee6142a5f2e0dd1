#include "core/rulesets/roster/roster.h"

#include "core/base/numbers.h"
#include "core/rulesets/roster/costs.h"
#include "core/rulesets/roster/units.h"

#include <string.h>

enum { LONGEST_FACTION = 100 };

typedef struct {
    Arena *arena;
    ListCheck *check;
    const char *currency;
} Layout;

/* Catalogues are named from the general to the particular, as in "Xenos - Necrons". */
static const char *faction_of(Arena *arena, const char *catalogue)
{
    static const char divider[] = " - ";
    const char *start = catalogue;
    const char *end;
    while ((end = strstr(start, divider)) && !text_equal(end, " - Library"))
        start = end + strlen(divider);
    const char *faction = text_copy(arena, start, end ? (size_t)(end - start) : strlen(start));
    return *faction ? text_cut(arena, faction, LONGEST_FACTION) : NULL;
}

static ListHeading heading_of(Arena *arena, const RosterList *list, const char *currency)
{
    ListHeading heading = {.notes = list->notes};
    if (list->forces_count && list->forces[0].catalogue)
        heading.faction = faction_of(arena, list->forces[0].catalogue);
    const Cost *limit = cost_named(list->cost_limits, list->cost_limits_count, currency);
    if (limit && limit->value.value > 0 && limit->value.value <= MOST_LIST_POINTS)
        heading.points_limit = (int)limit->value.value;
    return heading;
}

/* Its settings are facts about it, and what they cost is its own. */
static SheetLine force_line(const Layout *layout, const RosterNode *force)
{
    SheetLine line =
        sheet_line(PART_GROUP, force->part, "Force", own_cost(force, layout->currency));
    for (size_t i = 0; i < force->selections_count; i++) {
        const RosterNode *setting = &force->selections[i];
        if (!is_setting(layout->arena, setting, layout->currency))
            continue;
        double points = whole_cost(setting, layout->currency);
        facts_add(layout->arena, &line.facts, "setting", points, "%s",
                  setting_words(layout->arena, setting));
        line.points.value += points;
    }
    return line;
}

/* No import has forces this deep, but a list that was written by hand may. */
static void fold_inner_forces(const Layout *layout, const RosterNode *force, const char *pointer,
                              SheetLine *line)
{
    for (size_t i = 0; i < force->forces_count; i++)
        line->points.value += whole_cost(&force->forces[i], layout->currency);
    list_check_add(layout->arena, layout->check, SEVERITY_WARNING, "nested_too_deeply", pointer,
                   "%s: the forces inside it are too deep to show, though their costs are counted.",
                   line->part.name);
}

static void lay_out_force(const Layout *layout, const RosterNode *force, const char *pointer,
                          int depth)
{
    Arena *arena = layout->arena;
    Sheet *sheet = &layout->check->sheet;
    SheetLine line = force_line(layout, force);
    bool deepest = depth == MOST_FORCE_DEPTH - 1;
    if (deepest && force->forces_count)
        fold_inner_forces(layout, force, pointer, &line);
    sheet_place(arena, sheet, depth, pointer, line);

    for (size_t i = 0; i < force->selections_count; i++)
        if (!is_setting(arena, &force->selections[i], layout->currency))
            sheet_place(arena, sheet, depth + 1,
                        text_format(arena, "%s/selections/%zu", pointer, i),
                        roster_unit_line(arena, &force->selections[i], layout->currency));
    for (size_t i = 0; !deepest && i < force->forces_count; i++)
        lay_out_force(layout, &force->forces[i], text_format(arena, "%s/forces/%zu", pointer, i),
                      depth + 1);
}

static void check_costs(Arena *arena, ListCheck *check, const RosterList *list,
                        const Totals *totals)
{
    const char *dispute = totals_dispute(arena, list, totals);
    if (dispute)
        list_check_add(arena, check, SEVERITY_WARNING, "total_differs", "/stated_costs", "%s",
                       dispute);
    for (size_t i = 0; i < list->cost_limits_count; i++) {
        const char *name = cost_name(&list->cost_limits[i]);
        double limit = list->cost_limits[i].value.value;
        double excess = to_six_places(total_of(totals, name) - limit);
        if (limit > 0 && excess > 0)
            list_check_add(arena, check, SEVERITY_WARNING, "over_cost_limit",
                           text_format(arena, "/cost_limits/%zu", i),
                           "The army is %.15g %s over its limit of %.15g.", excess, name, limit);
    }
    if (totals->incomplete)
        list_check_add(arena, check, SEVERITY_WARNING, "too_many_cost_types", "",
                       "Only the first %d types of cost were added up.", MOST_COST_TYPES);
}

static ListCheck *check_list(Arena *arena, const void *decoded)
{
    const RosterList *list = decoded;
    Totals *totals = roster_totals(arena, list);
    ListCheck *check = list_check_new(arena);
    check->sheet.game = list->game;
    check->sheet.heading = heading_of(arena, list, totals->main);
    check->sheet.costs = totals->items;
    check->sheet.costs_count = totals->count;
    for (size_t i = 0; i < list->forces_count; i++)
        lay_out_force(&(Layout){arena, check, totals->main}, &list->forces[i],
                      text_format(arena, "/forces/%zu", i), 0);
    check_costs(arena, check, list, totals);
    return check;
}

static const ListForm form = {
    .spec = &roster_list_spec,
    .unit = {&roster_unit_spec},
    .check = check_list,
    .rules_unknown = true,
};

const Ruleset roster_list = {
    .id = "roster", .name = "Imported roster", .version = 1, .list = &form};
