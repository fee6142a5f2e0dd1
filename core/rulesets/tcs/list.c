#include "core/rulesets/tcs/list.h"

#include "core/rulesets/tcs/state.h"
#include "core/rulesets/tcs/table.h"

#include <assert.h>
#include <limits.h>

enum { MOST_UNITS = TCS_MOST_UNITS / TCS_MOST_SIDES, MOST_POINTS = 100000 };

static_assert((long long)MOST_UNITS * MOST_POINTS <= INT_MAX, "an army's points fit an int");

static const Field unit_fields[] = {
    {INT_FIELD(TcsListUnit, number), GIVEN(TcsListUnit, number), .max = INT_MAX,
     .about = "Up to five digits: 23 is a brigade, 231 its first battalion, 2311 a company."},
    {TEXT_FIELD(TcsListUnit, type), .max = 60, .about = "Such as `infantry` or `scout`."},
    {TEXT_FIELD(TcsListUnit, name), .max = 200},
    {INT_FIELD(TcsListUnit, points), .max = MOST_POINTS},
};
static const Spec unit_spec = {SPEC_OF(TcsListUnit, "TcsListUnit", unit_fields)};

static const Field list_fields[] = {
    {TEXT_FIELD(TcsList, faction), .max = 100},
    {INT_FIELD(TcsList, points_limit), .max = 10000000, .about = "0, or left out, for no limit."},
    {LIST_FIELD(TcsList, units, TcsListUnit, &unit_spec), .max_items = MOST_UNITS},
};
const Spec tcs_list_spec = {SPEC_OF(TcsList, "TcsList", list_fields)};

/* T5 and T6 */
static void check_number(ListCheck *check, TcsTable *taken, const TcsListUnit *unit,
                         const char *name, const char *at)
{
    Arena *arena = taken->arena;
    if (!unit->number_given || unit->number > TCS_LAST_NUMBER)
        list_check_add(arena, check, SEVERITY_ERROR, "unit_number", at,
                       "%s: give it a number of up to five digits.", name);
    else if (unit->number == TCS_DESTROYED_NUMBER)
        list_check_add(arena, check, SEVERITY_ERROR, "reserved_number", at,
                       "%s: 999 stands for a destroyed unit. Choose another number.", name);
    else if ((*tcs_table_at(taken, (uint64_t)unit->number))++)
        list_check_add(arena, check, SEVERITY_ERROR, "duplicate_number", at,
                       "%s: an earlier unit is also numbered %d. Choose another number.", name,
                       unit->number);
}

/* A transport that can lift whatever any other in the list can. NULL if no type is known. */
static const TcsType *strongest_lift(const TcsTypeSet *types, const TcsList *list)
{
    const TcsType *strongest = NULL;
    for (size_t i = 0; i < list->units_count; i++) {
        const TcsType *type = tcs_type_named(types, list->units[i].type);
        if (type && (!strongest || type->lift > strongest->lift))
            strongest = type;
    }
    return strongest;
}

const ListCheck *tcs_check(Arena *arena, const TcsTypeSet *types, const TcsList *list)
{
    ListCheck *check = list_check_new(arena);
    check->faction = list->faction;
    TcsTable taken = tcs_table_new(arena, list->units_count);
    const TcsType *transport = strongest_lift(types, list);

    for (size_t i = 0; i < list->units_count; i++) {
        const TcsListUnit *unit = &list->units[i];
        const TcsType *type = tcs_type_named(types, unit->type);
        const char *name = unit->name ? unit->name : "Unnamed unit";
        const char *at = text_format(arena, "/units/%zu", i);
        check->points += unit->points;
        check_number(check, &taken, unit, name, at);
        if (!type)
            list_check_add(arena, check, SEVERITY_ERROR, "unit_type", at,
                           "%s: choose one of the game's types, such as infantry or scout.", name);
        else if (type->speed == 0 && !tcs_type_carries(transport, type))
            list_check_add(arena, check, SEVERITY_WARNING, "needs_transport", at,
                           "%s: it cannot move by itself, and nothing in the list can carry it. "
                           "Add a transport.",
                           name);
    }

    list_check_limit(arena, check, list->points_limit);
    return check;
}
