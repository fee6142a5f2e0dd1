#include "core/rulesets/field_of_battle/army.h"

#include "core/base/numbers.h"
#include "core/rulesets/field_of_battle/lines.h"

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

FobDice fob_downgraded(FobDice dice, int downgrades)
{
    return (FobDice){max(FOB_D4, dice.combat - downgrades), max(FOB_D4, dice.defence - downgrades)};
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
    const char *name =
        sheet_place(arena, &check->sheet, 1, at, fob_unit_line(arena, unit))->part.name;

    /* F1 */
    Error *error = NULL;
    FobDice dice = fob_read_dice(arena, &unit->written, at, &error);
    if (error)
        add_dice_faults(arena, check, error, name);
    else if (!fob_has_both(dice))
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
    SheetLine line =
        sheet_line(PART_GROUP, division->part, text_format(arena, "Division %zu", index + 1), 0);
    sheet_place(arena, &check->sheet, 0, at, line);
    if (division->units_count == 0)
        list_check_add(arena, check, SEVERITY_ERROR, "empty_division", at,
                       "%s has no units. Give it one, or remove it.", line.part.name);
    for (size_t i = 0; i < division->units_count; i++)
        check_unit(arena, check, &division->units[i], text_format(arena, "%s/units/%zu", at, i));
}

/* F1 */
static void check_commander(Arena *arena, ListCheck *check, const FobCommander *commander)
{
    SheetLine line = fob_commander_line(arena, commander);
    sheet_place(arena, &check->sheet, 0, "/commander", line);
    if (!commander->part.name && !commander->leadership)
        list_check_add(arena, check, SEVERITY_ERROR, "commander", "/commander",
                       "The army has no commander. Give a name or a leadership die.");
    Error *error = NULL;
    fob_read_die(arena, commander->leadership, "/commander/leadership", &error);
    if (error)
        add_dice_faults(arena, check, error, line.part.name);
}

ListCheck *fob_check(Arena *arena, const FobList *list)
{
    ListCheck *check = list_check_new(arena);
    check->sheet.heading = list->heading;
    fob_add_army_facts(arena, list, &check->sheet.facts);
    check_commander(arena, check, &list->commander);
    if (list->divisions_count == 0)
        list_check_add(arena, check, SEVERITY_ERROR, "no_divisions", "/divisions",
                       "The army has no divisions. Add one.");
    for (size_t i = 0; i < list->divisions_count; i++)
        check_division(arena, check, &list->divisions[i], i);

    list_check_limit(arena, check);
    return check;
}

static void check_dice(Arena *arena, const void *piece, const char *pointer, Error **error)
{
    const FobUnit *unit = piece;
    fob_read_dice(arena, &unit->written, pointer, error);
}

static void check_leadership(Arena *arena, const void *piece, const char *pointer, Error **error)
{
    const FobCommander *commander = piece;
    fob_read_die(arena, commander->leadership, text_format(arena, "%s/leadership", pointer), error);
}

/* F16. A force counts the stands lost itself, so the profile leaves them out. */
static Grade downgraded(Arena *arena, const void *piece, int downgrades)
{
    FobUnit unit = *(const FobUnit *)piece;
    Error *unreadable = NULL;
    FobDice dice = fob_read_dice(arena, &unit.written, "", &unreadable);
    unit.written = (FobWrittenDice){0};
    unit.stands_lost = 0;
    Grade grade = {.profile = fob_unit_line(arena, &unit).profile};
    if (fob_has_both(dice))
        grade.dice = fob_dice_name(arena, fob_downgraded(dice, downgrades));
    return grade;
}

static ListCheck *check_list(Arena *arena, const void *list)
{
    return fob_check(arena, list);
}

static const Trait unit_traits[] = {
    {"type", TRAIT_FIXED},
    {"dice", TRAIT_FIXED},
    {"morale_per_stand", TRAIT_FIXED},
    {0},
};
static const Trait leader_traits[] = {
    {"leadership", TRAIT_FIXED},
    {0},
};

const ListForm fob_list_form = {
    .spec = &fob_list_spec,
    .unit = {&fob_unit_spec, unit_traits, fob_unit_line, check_dice, downgraded},
    .leader = {&fob_commander_spec, leader_traits, fob_commander_line, check_leadership},
    .check = check_list,
};
