#include "core/rulesets/macduff/list.h"

enum { MOST_FORMATIONS = 200, MOST_UNITS = 100 };

static const Field unit_fields[] = {
    PIECE_FIELDS(MacUnit),
    {CHOICE_FIELD(MacUnit, arm, mac_arm_names), .about = "Left out, infantry."},
    {INT_FIELD(MacUnit, figures), .max = MAC_MOST_FIGURES, .about = "For infantry and cavalry."},
    {INT_FIELD(MacUnit, guns), .max = MAC_MOST_GUNS, .about = "For a battery."},
    {CHOICE_FIELD(MacUnit, weapon, mac_weapon_names), GIVEN(MacUnit, weapon),
     .about = "For infantry: `musket` or `rifle`."},
    {INT_FIELD(MacUnit, points), .max = MOST_POINTS, .about = "The club's own cost."},
};
const Spec mac_unit_spec = {SPEC_OF(MacUnit, "MacDuffUnit", unit_fields)};

static const Field formation_fields[] = {
    GROUP_FIELDS(MacFormation),
    {LIST_FIELD(MacFormation, units, MacUnit, &mac_unit_spec), .max_items = MOST_UNITS},
};
static const Spec formation_spec = {SPEC_OF(MacFormation, "MacDuffFormation", formation_fields)};

static const Field list_fields[] = {
    HEADING_FIELDS(MacList),
    {LIST_FIELD(MacList, formations, MacFormation, &formation_spec), .max_items = MOST_FORMATIONS},
};
const Spec mac_list_spec = {SPEC_OF(MacList, "MacDuffList", list_fields)};
