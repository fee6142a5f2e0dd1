#include "core/rulesets/macduff/check.h"

#include "core/rulesets/macduff/lines.h"

static void check_strength(Arena *arena, ListCheck *check, const MacUnit *unit, const char *name,
                           const char *at)
{
    if (mac_is_battery(unit->arm)) {
        if (!unit->guns || unit->figures)
            list_check_add(arena, check, SEVERITY_ERROR, "guns", at,
                           "%s: a battery is counted in guns. Give its guns, and no figures.",
                           name);
    } else if (!unit->figures || unit->guns) {
        list_check_add(arena, check, SEVERITY_ERROR, "figures", at,
                       "%s: %s are counted in figures. Give its figures, and no guns.", name,
                       mac_arm_names[unit->arm]);
    } else if (unit->arm == MAC_INFANTRY && unit->figures < MAC_FIGURES_TO_A_DIE) {
        list_check_add(arena, check, SEVERITY_WARNING, "too_few_to_shoot", at,
                       "%s: it takes %d figures to roll a die, so this unit can never shoot.", name,
                       MAC_FIGURES_TO_A_DIE);
    }
}

static void check_weapon(Arena *arena, ListCheck *check, const MacUnit *unit, const char *name,
                         const char *at)
{
    if (unit->arm == MAC_INFANTRY && !(unit->weapon_given && mac_is_small_arm(unit->weapon)))
        list_check_add(arena, check, SEVERITY_ERROR, "weapon", at,
                       "%s: give this infantry muskets or rifles.", name);
    if (unit->arm != MAC_INFANTRY && unit->weapon_given)
        list_check_add(arena, check, SEVERITY_WARNING, "unused_weapon", at,
                       "%s: only infantry choose a weapon in the list. Leave it out.", name);
}

static void check_unit(Arena *arena, ListCheck *check, const MacUnit *unit, const char *at)
{
    const char *name =
        sheet_place(arena, &check->sheet, 1, at, mac_unit_line(arena, unit))->part.name;
    check_strength(arena, check, unit, name, at);
    check_weapon(arena, check, unit, name, at);
}

static void check_formation(Arena *arena, ListCheck *check, const MacFormation *formation,
                            size_t index)
{
    const char *at = text_format(arena, "/formations/%zu", index);
    SheetLine line =
        sheet_line(PART_GROUP, formation->part, text_format(arena, "Formation %zu", index + 1), 0);
    sheet_place(arena, &check->sheet, 0, at, line);

    /* An empty one would still put a card in the deck. */
    if (!formation->units_count)
        list_check_add(arena, check, SEVERITY_ERROR, "empty_formation", at,
                       "%s has no units. Add one, or remove the formation.", line.part.name);
    for (size_t i = 0; i < formation->units_count; i++)
        check_unit(arena, check, &formation->units[i], text_format(arena, "%s/units/%zu", at, i));
}

ListCheck *mac_check(Arena *arena, const MacList *list)
{
    ListCheck *check = list_check_new(arena);
    check->sheet.heading = list->heading;
    int cards = (int)list->formations_count; /* M4 */
    facts_add(arena, &check->sheet.facts, "cards", cards, "%d card%s in the deck", cards,
              text_plural(cards));
    if (!list->formations_count)
        list_check_add(arena, check, SEVERITY_ERROR, "no_formations", "/formations",
                       "The army has no formations. Add a brigade.");
    for (size_t i = 0; i < list->formations_count; i++)
        check_formation(arena, check, &list->formations[i], i);

    list_check_limit(arena, check);
    return check;
}

static ListCheck *check_list(Arena *arena, const void *list)
{
    return mac_check(arena, list);
}

static const Trait unit_traits[] = {
    {"arm", TRAIT_FIXED},
    {"figures", TRAIT_SIZE},
    {"guns", TRAIT_SIZE},
    {"weapon", TRAIT_FIXED},
    {0},
};

const ListForm mac_list_form = {
    .spec = &mac_list_spec,
    .unit = {&mac_unit_spec, unit_traits, mac_unit_line},
    .check = check_list,
};
