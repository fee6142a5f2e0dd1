#include "core/rulesets/field_of_battle/list.h"

const char *const fob_type_names[] = {"infantry", "cavalry", "artillery", NULL};

static const Field unit_fields[] = {
    PIECE_FIELDS(FobUnit),
    {CHOICE_FIELD(FobUnit, type, fob_type_names), .about = "Infantry if it is left out."},
    FOB_DICE_FIELDS(FobUnit),
    {INT_FIELD(FobUnit, stands_lost), .max = FOB_MOST_STANDS_LOST, .about = "In earlier battles."},
    {INT_FIELD(FobUnit, morale_per_stand), .max = 10, .fallback = 1,
     .about = "The morale points that a stand lost costs: 2 for Old Guard and Russian Guard "
              "infantry."},
    {INT_FIELD(FobUnit, points), .max = MOST_POINTS},
};
const Spec fob_unit_spec = {SPEC_OF(FobUnit, "FieldOfBattleUnit", unit_fields)};

static const Field division_fields[] = {
    GROUP_FIELDS(FobDivision),
    {LIST_FIELD(FobDivision, units, FobUnit, &fob_unit_spec), .max_items = FOB_MOST_UNITS},
};
static const Spec division_spec = {SPEC_OF(FobDivision, "FieldOfBattleDivision", division_fields)};

static const Field commander_fields[] = {
    PIECE_FIELDS(FobCommander),
    {TEXT_FIELD(FobCommander, leadership), .max = FOB_LONGEST_DICE_TEXT,
     .about = "A die, such as `d10`."},
    {INT_FIELD(FobCommander, points), .max = MOST_POINTS},
};
const Spec fob_commander_spec = {SPEC_OF(FobCommander, "FieldOfBattleCommander", commander_fields)};

static const Field list_fields[] = {
    HEADING_FIELDS(FobList),
    {INT_FIELD(FobList, morale_points), GIVEN(FobList, morale_points),
     .max = FOB_MOST_MORALE_POINTS, .about = "One for each unit, if it is left out."},
    {OBJECT_FIELD(FobList, commander, FobCommander, &fob_commander_spec)},
    {LIST_FIELD(FobList, divisions, FobDivision, &division_spec), .max_items = FOB_MOST_DIVISIONS},
};
const Spec fob_list_spec = {SPEC_OF(FobList, "FieldOfBattleList", list_fields)};
