#include "core/referee/tabletop.h"

#include <limits.h>
#include <string.h>

const char *const unit_fate_names[] = {"fighting", "fled", "destroyed", NULL};

#define WORDS(Type, member) TEXT_FIELD(Type, member), .max = INT_MAX

static const Field unit_fields[] = {
    {INT_FIELD(TableUnit, side), .max = MOST_TABLE_SIDES},
    {INT_FIELD(TableUnit, place), .max = INT_MAX, .about = "Of its player, on that side."},
    {INT_FIELD(TableUnit, group), .min = NOBODY, .max = MOST_TABLE_UNITS, .about = "-1 for none."},
    {WORDS(TableUnit, id), .nullable = true, .about = "In its army list."},
    {WORDS(TableUnit, name)},
    {WORDS(TableUnit, profile), .nullable = true},
    {WORDS(TableUnit, counted_in), .nullable = true},
    {INT_FIELD(TableUnit, began), .max = MOST_STRENGTH},
    {INT_FIELD(TableUnit, left), .max = MOST_STRENGTH},
    {CHOICE_FIELD(TableUnit, fate, unit_fate_names)},
    {WORDS(TableUnit, condition), .nullable = true},
};
const Spec table_unit_spec = {SPEC_OF(TableUnit, "TableUnit", unit_fields), .reply = true};

static const Field group_fields[] = {
    {INT_FIELD(TableGroup, side), .max = MOST_TABLE_SIDES},
    {WORDS(TableGroup, name)},
    {WORDS(TableGroup, condition), .nullable = true},
};
const Spec table_group_spec = {SPEC_OF(TableGroup, "TableGroup", group_fields), .reply = true};

static const Field side_fields[] = {
    {INT_FIELD(TableSide, score), .min = -MOST_SCORE, .max = MOST_SCORE},
    {INT_FIELD(TableSide, lost), .max = INT_MAX},
    {BOOL_FIELD(TableSide, voluntary_retreat)},
    {WORDS(TableSide, condition)},
};
static const Spec side_spec = {SPEC_OF(TableSide, "TableSide", side_fields)};

static const Field fields[] = {
    {INT_FIELD(Tabletop, turn), .max = INT_MAX},
    {LIST_FIELD(Tabletop, sides, TableSide, &side_spec), .max_items = MOST_TABLE_SIDES},
    {LIST_FIELD(Tabletop, groups, TableGroup, &table_group_spec), .max_items = MOST_TABLE_UNITS},
    {LIST_FIELD(Tabletop, units, TableUnit, &table_unit_spec), .max_items = MOST_TABLE_UNITS},
    {BOOL_FIELD(Tabletop, decided)},
    {INT_FIELD(Tabletop, winner), .min = NOBODY, .max = MOST_TABLE_SIDES},
};
const Spec tabletop_spec = {SPEC_OF(Tabletop, "Tabletop", fields)};

Tabletop tabletop_copy(Arena *arena, const Tabletop *table)
{
    Tabletop copy = *table;
    copy.sides = ARENA_COPY(arena, table->sides, table->sides_count);
    copy.groups = ARENA_COPY(arena, table->groups, table->groups_count);
    copy.units = ARENA_COPY(arena, table->units, table->units_count);
    return copy;
}

int side_strength(const Tabletop *table, int side)
{
    int strength = 0;
    for (size_t i = 0; i < table->units_count; i++)
        if (table->units[i].side == side && table->units[i].fate == UNIT_FIGHTING)
            strength += table->units[i].left;
    return strength;
}

int side_began(const Tabletop *table, int side)
{
    int strength = 0;
    for (size_t i = 0; i < table->units_count; i++)
        if (table->units[i].side == side)
            strength += table->units[i].began;
    return strength;
}

void tabletop_decide(Tabletop *table, bool first_beaten, bool second_beaten)
{
    table->decided = first_beaten || second_beaten;
    table->winner = first_beaten == second_beaten ? NOBODY : first_beaten ? 1 : 0;
}

const char *strength_words(Arena *arena, const TableUnit *unit, int count)
{
    return text_format(arena, "%d %s%s", count, unit->counted_in ? unit->counted_in : "model",
                       text_plural(count));
}

void jw_place(JsonWriter *json, const char *key, int place)
{
    if (place == NOBODY)
        jw_raw(json, key, NULL);
    else
        jw_number(json, key, place);
}
