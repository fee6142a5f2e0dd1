#include "core/rulesets/field_of_battle/army.h"

#include "core/base/numbers.h"

int fob_stands_to_lose(const FobUnit *unit)
{
    static const int destroyed_at[] = {[FOB_INFANTRY] = 5, [FOB_CAVALRY] = 4, [FOB_ARTILLERY] = 3};
    return max(0, destroyed_at[unit->type] - unit->stands_lost);
}

int fob_starting_morale(const FobList *list)
{
    if (list->morale_points_given)
        return list->morale_points;
    int units = 0;
    for (size_t i = 0; i < list->divisions_count; i++)
        for (size_t j = 0; j < list->divisions[i].units_count; j++)
            units += fob_stands_to_lose(&list->divisions[i].units[j]) > 0;
    return units;
}

int fob_morale_after_loss(int morale_points, const FobUnit *unit, int stands)
{
    return max(0, morale_points - stands * unit->morale_per_stand);
}

/* A list is saved while it is being typed, so a die that cannot be read is only a violation. */
static void add_dice_faults(Arena *arena, ListCheck *check, const Error *error, const char *name)
{
    for (const Fault *fault = error->faults; fault; fault = fault->next)
        list_check_add(arena, check, SEVERITY_ERROR, "dice", fault->pointer, "%s: %s", name,
                       fault->detail);
}

static void check_unit(Arena *arena, ListCheck *check, const FobUnit *unit, const char *at)
{
    const char *name = unit->name ? unit->name : "Unnamed unit";
    check->points += unit->points;

    /* F1 */
    Error *error = NULL;
    FobDice dice = fob_read_dice(arena, &unit->written, at, &error);
    if (error)
        add_dice_faults(arena, check, error, name);
    else if (dice.combat == FOB_NO_DIE || dice.defence == FOB_NO_DIE)
        list_check_add(arena, check, SEVERITY_ERROR, "dice", at,
                       "%s: give its combat and defence dice, like 10/4.", name);

    /* F2 */
    if (fob_stands_to_lose(unit) == 0)
        list_check_add(arena, check, SEVERITY_WARNING, "destroyed", at,
                       "%s: with %d stands lost it is destroyed, and takes no part in a battle.",
                       name, unit->stands_lost);
}

static void check_division(Arena *arena, ListCheck *check, const FobDivision *division,
                           size_t index)
{
    const char *at = text_format(arena, "/divisions/%zu", index);
    if (division->units_count == 0)
        list_check_add(arena, check, SEVERITY_ERROR, "empty_division", at,
                       "%s has no units. Give it one, or remove it.",
                       division->name ? division->name
                                      : text_format(arena, "Division %zu", index + 1));
    for (size_t i = 0; i < division->units_count; i++)
        check_unit(arena, check, &division->units[i], text_format(arena, "%s/units/%zu", at, i));
}

/* F1 */
static void check_commander(Arena *arena, ListCheck *check, const FobCommander *commander)
{
    check->points += commander->points;
    if (!commander->name && !commander->leadership)
        list_check_add(arena, check, SEVERITY_ERROR, "commander", "/commander",
                       "The army has no commander. Give a name or a leadership die.");
    Error *error = NULL;
    fob_read_die(arena, commander->leadership, "/commander/leadership", &error);
    if (error)
        add_dice_faults(arena, check, error, commander->name ? commander->name : "The commander");
}

const ListCheck *fob_check(Arena *arena, const FobList *list)
{
    ListCheck *check = list_check_new(arena);
    check->faction = list->faction;
    check_commander(arena, check, &list->commander);
    if (list->divisions_count == 0)
        list_check_add(arena, check, SEVERITY_ERROR, "no_divisions", "/divisions",
                       "The army has no divisions. Add one.");
    for (size_t i = 0; i < list->divisions_count; i++)
        check_division(arena, check, &list->divisions[i], i);

    list_check_limit(arena, check, list->points_limit);
    return check;
}
