#include "core/rulesets/book_of_war/check.h"

#include "core/base/numbers.h"
#include "core/rulesets/book_of_war/lines.h"

enum { LEAST_FRONT_MM = 100, USUAL_FEWEST_MODELS = 8, USUAL_MOST_MODELS = 24, FRAGILE_UNITS = 2 };

static int divide_up(int amount, int divisor)
{
    return (amount + divisor - 1) / divisor;
}

/* B3. A unit with too few models for the front stands in one rank. */
int bow_fewest_files(const BowUnit *unit)
{
    return min(unit->models, divide_up(LEAST_FRONT_MM, unit->base_mm));
}

/* B4. A third stand behind the front rank, or as many as B3 can spare. */
int bow_most_files(const BowUnit *unit)
{
    return unit->models - min(divide_up(unit->models, 3), unit->models - bow_fewest_files(unit));
}

/* B12. With no base size to go by, only a full rank counts. */
int bow_ranks(const BowUnit *unit)
{
    int files = min(unit->files, unit->models);
    if (!files || text_equal(unit->type, "artillery"))
        return 1;
    int least = unit->base_mm ? bow_fewest_files(unit) : files;
    return files < least ? 1 : unit->models / files + (unit->models % files >= least);
}

static void check_formation(Arena *arena, ListCheck *check, const BowUnit *unit, const char *name,
                            const char *at)
{
    if (!unit->base_mm || !unit->models)
        list_check_add(arena, check, SEVERITY_ERROR, "frontage", at,
                       "%s: give its models and base size, so that its front can be measured.",
                       name);
    else if (unit->files > unit->models)
        list_check_add(arena, check, SEVERITY_ERROR, "frontage", at,
                       "%s: %d model%s cannot fill a front rank of %d. Put at most %d in front.",
                       name, unit->models, text_plural(unit->models), unit->files,
                       bow_most_files(unit));
    else if (unit->files < bow_fewest_files(unit))
        list_check_add(arena, check, SEVERITY_ERROR, "frontage", at,
                       "%s: a front of %d mm is under %d mm. Put at least %d in front.", name,
                       unit->files * unit->base_mm, LEAST_FRONT_MM, bow_fewest_files(unit));
    else if (unit->files > bow_most_files(unit))
        list_check_add(arena, check, SEVERITY_ERROR, "two_ranks", at,
                       "%s: too few models are left for a second rank. Put at most %d in front.",
                       name, bow_most_files(unit));
}

static void check_unit(Arena *arena, ListCheck *check, const BowUnit *unit, const char *at)
{
    const char *name =
        sheet_place(arena, &check->sheet, 1, at, bow_unit_line(arena, unit))->part.name;
    if (text_equal(unit->type, "artillery"))
        return;
    check_formation(arena, check, unit, name, at);

    /* B5 */
    if (!text_equal(unit->type, "monsters") &&
        (unit->models < USUAL_FEWEST_MODELS || unit->models > USUAL_MOST_MODELS))
        list_check_add(arena, check, SEVERITY_WARNING, "unit_size", at,
                       "%s: units usually have %d to %d models, and this has %d.", name,
                       USUAL_FEWEST_MODELS, USUAL_MOST_MODELS, unit->models);
}

static void check_group(Arena *arena, ListCheck *check, const BowGroup *group, size_t index)
{
    const char *at = text_format(arena, "/groups/%zu", index);
    const char *name =
        sheet_place(arena, &check->sheet, 0, at, bow_group_line(arena, group, index))->part.name;
    sheet_place(arena, &check->sheet, 1, text_format(arena, "%s/general", at),
                bow_general_line(arena, &group->general));
    int units = (int)group->units_count;
    int will = group->general.will;

    /* B2 */
    if (units > will)
        list_check_add(arena, check, SEVERITY_ERROR, "group_too_large", at,
                       "%s: a general with Will %d cannot lead %d unit%s. Move %d to another "
                       "group, or choose a stronger general.",
                       name, will, units, text_plural(units), units - will);

    /* B6 */
    if (units <= FRAGILE_UNITS)
        list_check_add(arena, check, SEVERITY_WARNING, "fragile_group", at,
                       "%s: a group of fewer than three units breaks as soon as it loses one.",
                       name);

    for (size_t i = 0; i < group->units_count; i++)
        check_unit(arena, check, &group->units[i], text_format(arena, "%s/units/%zu", at, i));
}

/* B1 */
static void check_command(Arena *arena, ListCheck *check, const BowList *list)
{
    int chiefs = 0;
    for (size_t i = 0; i < list->groups_count; i++)
        chiefs += list->groups[i].general.commander_in_chief;
    if (chiefs == 0)
        list_check_add(arena, check, SEVERITY_ERROR, "commander_in_chief", "/groups",
                       "The army has no commander-in-chief. Give one general the command.");
    if (chiefs > 1)
        list_check_add(arena, check, SEVERITY_ERROR, "commander_in_chief", "/groups",
                       "The army has %d commanders-in-chief. Keep one.", chiefs);
}

ListCheck *bow_check(Arena *arena, const BowList *list)
{
    ListCheck *check = list_check_new(arena);
    check->sheet.heading = list->heading;
    bow_add_army_facts(arena, list, &check->sheet.facts);
    check_command(arena, check, list);
    for (size_t i = 0; i < list->groups_count; i++)
        check_group(arena, check, &list->groups[i], i);

    /* B7 */
    list_check_limit(arena, check);
    return check;
}

static ListCheck *check_list(Arena *arena, const void *list)
{
    return bow_check(arena, list);
}

static const Trait unit_traits[] = {
    {"type", TRAIT_FIXED},
    {"will", TRAIT_FIXED},
    {"models", TRAIT_SIZE},
    {"base_mm", TRAIT_FIXED},
    {"files", TRAIT_DEFAULT},
    {"attacks", TRAIT_FIXED},
    {"hits_on", TRAIT_FIXED},
    {"dread", TRAIT_FIXED},
    {"mindless", TRAIT_FIXED},
    {"impetuous", TRAIT_FIXED},
    {0},
};
static const Trait leader_traits[] = {
    {"will", TRAIT_FIXED},
    {0},
};

const ListForm bow_list_form = {
    .spec = &bow_list_spec,
    .unit = {&bow_unit_spec, unit_traits, bow_unit_line},
    .leader = {&bow_general_spec, leader_traits, bow_general_line},
    .check = check_list,
};
