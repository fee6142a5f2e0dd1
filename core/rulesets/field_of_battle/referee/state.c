#include "core/rulesets/field_of_battle/referee/state.h"

#include <limits.h>

static const Field scenario_fields[] = {
    {INT_FIELD(FobScenario, attacker), .max = 1, .about = "The side that attacks."},
    {INT_FIELD(FobScenario, length), .min = FOB_SHORTEST_TABLE, .max = FOB_LONGEST_TABLE,
     .fallback = 144, .about = "Of the table, in inches along a baseline."},
    {INT_FIELD(FobScenario, depth), .min = FOB_SHALLOWEST_TABLE, .max = FOB_DEEPEST_TABLE,
     .fallback = 72},
};
const Spec fob_scenario_spec = {SPEC_OF(FobScenario, "FieldOfBattleScenario", scenario_fields)};

static const Field spot_fields[] = {
    {UNIT_FIELD(FobSpot, unit)},
    {INT_FIELD(FobSpot, x), .required = true, .max = FOB_LONGEST_TABLE,
     .about = "Inches from the army's own left."},
    {INT_FIELD(FobSpot, y), .required = true, .max = FOB_DEEPEST_TABLE,
     .about = "Inches from the army's own baseline."},
};
static const Spec spot_spec = {SPEC_OF(FobSpot, "FieldOfBattleSpot", spot_fields)};

static const Field layout_fields[] = {
    {LIST_FIELD(FobLayout, units, FobSpot, &spot_spec), .max_items = MOST_TABLE_UNITS,
     .about = "Those of a division that is off table may be left out."},
    {INTS_FIELD(FobLayout, off_table), .max = MOST_TABLE_UNITS, .max_items = MOST_TABLE_UNITS,
     .about = "Divisions, by their places among the table's groups."},
};
const Spec fob_layout_spec = {SPEC_OF(FobLayout, "FieldOfBattleLayout", layout_fields)};

#define RUNG_FIELD(Type, member)                                                                   \
    INT_FIELD(Type, member), .min = FOB_NO_DIE, .max = FOB_D12 + FOB_MOST_WRITTEN_BONUS
#define COUNT_FIELD(Type, member) INT_FIELD(Type, member), .max = INT_MAX

static const Field troops_fields[] = {
    {CHOICE_FIELD(FobTroops, type, fob_type_names)},
    {RUNG_FIELD(FobTroops, combat)},
    {RUNG_FIELD(FobTroops, defence)},
    {COUNT_FIELD(FobTroops, morale_per_stand)},
    {COUNT_FIELD(FobTroops, paid_to)},
    {BOOL_FIELD(FobTroops, column)},
    {BOOL_FIELD(FobTroops, disordered)},
};
static const Spec troops_spec = {SPEC_OF(FobTroops, "FieldOfBattleTroops", troops_fields)};

static const char *const resolve_names[] = {"standing", "part_must_go", "quit_the_field", NULL};

static const Field army_fields[] = {
    {BOOL_FIELD(FobArmy, deployed)},
    {OBJECT_FIELD(FobArmy, layout, FobLayout, &fob_layout_spec)},
    {RUNG_FIELD(FobArmy, leadership)},
    {COUNT_FIELD(FobArmy, morale_given)},
    {COUNT_FIELD(FobArmy, morale_points)},
    {CHOICE_FIELD(FobArmy, resolve, resolve_names)},
};
static const Spec army_spec = {SPEC_OF(FobArmy, "FieldOfBattleArmy", army_fields)};

static const Field clash_fields[] = {
    {PLACE_FIELD(FobClash, attacker)}, {PLACE_FIELD(FobClash, defender)},
    {PLACE_FIELD(FobClash, loser)},    {COUNT_FIELD(FobClash, margin)},
    {BOOL_FIELD(FobClash, unsettled)},
};
static const Spec clash_spec = {SPEC_OF(FobClash, "FieldOfBattleClash", clash_fields)};

static const Field battle_fields[] = {
    {OBJECT_FIELD(FobBattle, scenario, FobScenario, &fob_scenario_spec)},
    {LIST_FIELD(FobBattle, armies, FobArmy, &army_spec), .min_items = 2, .max_items = 2},
    {LIST_FIELD(FobBattle, troops, FobTroops, &troops_spec), .max_items = MOST_TABLE_UNITS},
    {OBJECT_FIELD(FobBattle, clash, FobClash, &clash_spec)},
};
const Spec fob_battle_spec = {SPEC_OF(FobBattle, "FieldOfBattleState", battle_fields)};

FobRole fob_role_of(const Play *play, int side)
{
    return side == fob_battle(play)->scenario.attacker ? FOB_ATTACKER : FOB_DEFENDER;
}

FobZone fob_zone_of(const Play *play, int side)
{
    return fob_zone(fob_role_of(play, side), fob_battle(play)->scenario.length);
}

bool fob_is_deploying(const Play *play)
{
    return !fob_army(play, 0)->deployed || !fob_army(play, 1)->deployed;
}

bool fob_among(const int *items, size_t count, int item)
{
    for (size_t i = 0; i < count; i++)
        if (items[i] == item)
            return true;
    return false;
}

bool fob_serves(const Play *play, int unit, int side)
{
    return play->table->units[unit].side == side && play->table->units[unit].fate == UNIT_FIGHTING;
}

bool fob_division_serves(const Play *play, int group, int side)
{
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (play->table->units[unit].group == group && fob_serves(play, unit, side))
            return true;
    return false;
}

bool fob_is_off_table(const Play *play, int group)
{
    const FobLayout *layout = &fob_army(play, play->table->groups[group].side)->layout;
    return fob_among(layout->off_table, layout->off_table_count, group);
}

bool fob_is_in_the_field(const Play *play, int unit, int side)
{
    return fob_serves(play, unit, side) && !fob_is_off_table(play, play->table->units[unit].group);
}

int fob_first_in_the_field(const Play *play, int side)
{
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (fob_is_in_the_field(play, unit, side))
            return unit;
    return NOBODY;
}

const Error *fob_forbid_play(const Play *play)
{
    const FobClash *clash = &fob_battle(play)->clash;
    if (fob_is_deploying(play))
        return forbid(play, "not_deployed", NULL, "Both armies must deploy first.");
    if (clash->unsettled)
        return forbid(play, "losses_due", NULL, "First enter what the melee cost %s and %s.",
                      fob_unit_name(play, clash->attacker), fob_unit_name(play, clash->defender));
    for (int side = 0; side < 2; side++)
        if (fob_army(play, side)->resolve == FOB_PART_MUST_GO)
            return forbid(play, "retreat_due", NULL,
                          "First %s must say which part of the army retreats.", play->names[side]);
    return NULL;
}

const Error *fob_forbid_unit(const Play *play, const char *field, int unit, int side)
{
    const Error *error = forbid_unit(play, field, unit, side);
    if (error || fob_is_in_the_field(play, unit, side))
        return error;
    return forbid(play, "off_table", field, "%s is off table. Bring its division on first.",
                  fob_unit_name(play, unit));
}

const Error *fob_forbid_division(const Play *play, const char *field, int group)
{
    if (fob_division_serves(play, group, play->side))
        return NULL;
    return forbid(play, "no_such_division", field, "%s has no such division in the battle.",
                  play->names[play->side]);
}
