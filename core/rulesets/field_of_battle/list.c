#include "core/rulesets/field_of_battle/list.h"

#include <assert.h>
#include <limits.h>

enum { MOST_POINTS = 100000 };

static_assert(((long long)FOB_MOST_DIVISIONS * FOB_MOST_UNITS + 1) * MOST_POINTS <= INT_MAX,
              "an army's points fit an int");

static const char about_id[] = "Your own label for it, kept as it is.";
static const char *const type_names[] = {"infantry", "cavalry", "artillery", NULL};

static const Field unit_fields[] = {
    {TEXT_FIELD(FobUnit, id), .max = 64, .about = about_id},
    {TEXT_FIELD(FobUnit, name), .max = 200},
    {CHOICE_FIELD(FobUnit, type, type_names), .about = "Infantry if it is left out."},
    FOB_DICE_FIELDS(FobUnit),
    {INT_FIELD(FobUnit, stands_lost), .max = FOB_MOST_STANDS_LOST, .about = "In earlier battles."},
    {INT_FIELD(FobUnit, morale_per_stand), .max = 10, .fallback = 1,
     .about = "The morale points that a stand lost costs: 2 for Old Guard and Russian Guard "
              "infantry."},
    {INT_FIELD(FobUnit, points), .max = MOST_POINTS},
};
static const Spec unit_spec = {SPEC_OF(FobUnit, "FieldOfBattleUnit", unit_fields)};

static const Field division_fields[] = {
    {TEXT_FIELD(FobDivision, id), .max = 64, .about = about_id},
    {TEXT_FIELD(FobDivision, name), .max = 200},
    {LIST_FIELD(FobDivision, units, FobUnit, &unit_spec), .max_items = FOB_MOST_UNITS},
};
static const Spec division_spec = {SPEC_OF(FobDivision, "FieldOfBattleDivision", division_fields)};

static const Field commander_fields[] = {
    {TEXT_FIELD(FobCommander, name), .max = 200},
    {TEXT_FIELD(FobCommander, leadership), .max = FOB_LONGEST_DICE_TEXT,
     .about = "A die, such as `d10`."},
    {INT_FIELD(FobCommander, points), .max = MOST_POINTS},
};
static const Spec commander_spec = {
    SPEC_OF(FobCommander, "FieldOfBattleCommander", commander_fields)};

static const Field list_fields[] = {
    {TEXT_FIELD(FobList, faction), .max = 100},
    {INT_FIELD(FobList, points_limit), .max = 10000000, .about = "0, or left out, for no limit."},
    {INT_FIELD(FobList, morale_points), GIVEN(FobList, morale_points),
     .max = FOB_MOST_MORALE_POINTS, .about = "One for each unit, if it is left out."},
    {OBJECT_FIELD(FobList, commander, FobCommander, &commander_spec)},
    {LIST_FIELD(FobList, divisions, FobDivision, &division_spec), .max_items = FOB_MOST_DIVISIONS},
};
const Spec fob_list_spec = {SPEC_OF(FobList, "FieldOfBattleList", list_fields)};
