#include "core/rulesets/macduff/check.h"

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
    const char *name = unit->name ? unit->name : "Unnamed unit";
    check->points += unit->points;
    check_strength(arena, check, unit, name, at);
    check_weapon(arena, check, unit, name, at);
}

static void check_formation(Arena *arena, ListCheck *check, const MacFormation *formation,
                            size_t index)
{
    const char *at = text_format(arena, "/formations/%zu", index);
    const char *name =
        formation->name ? formation->name : text_format(arena, "Formation %zu", index + 1);

    /* An empty one would still put a card in the deck. */
    if (!formation->units_count)
        list_check_add(arena, check, SEVERITY_ERROR, "empty_formation", at,
                       "%s has no units. Add one, or remove the formation.", name);
    for (size_t i = 0; i < formation->units_count; i++)
        check_unit(arena, check, &formation->units[i], text_format(arena, "%s/units/%zu", at, i));
}

const ListCheck *mac_check(Arena *arena, const MacList *list)
{
    ListCheck *check = list_check_new(arena);
    check->faction = list->faction;
    if (!list->formations_count)
        list_check_add(arena, check, SEVERITY_ERROR, "no_formations", "/formations",
                       "The army has no formations. Add a brigade.");
    for (size_t i = 0; i < list->formations_count; i++)
        check_formation(arena, check, &list->formations[i], i);

    list_check_limit(arena, check, list->points_limit);
    return check;
}
