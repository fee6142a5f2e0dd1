#include "core/rulesets/macduff/list.h"

#include <assert.h>
#include <limits.h>

enum { MOST_FORMATIONS = 200, MOST_UNITS = 100, MOST_POINTS = 100000 };

static_assert((long long)MOST_FORMATIONS * MOST_UNITS * MOST_POINTS <= INT_MAX,
              "an army's points fit an int");

static const char about_id[] = "Your own label for it, kept as it is.";

static const Field unit_fields[] = {
    {TEXT_FIELD(MacUnit, id), .max = 64, .about = about_id},
    {TEXT_FIELD(MacUnit, name), .max = 200},
    {CHOICE_FIELD(MacUnit, arm, mac_arm_names), .about = "Left out, infantry."},
    {INT_FIELD(MacUnit, figures), .max = MAC_MOST_FIGURES, .about = "For infantry and cavalry."},
    {INT_FIELD(MacUnit, guns), .max = MAC_MOST_GUNS, .about = "For a battery."},
    {CHOICE_FIELD(MacUnit, weapon, mac_weapon_names), GIVEN(MacUnit, weapon),
     .about = "For infantry: `musket` or `rifle`."},
    {INT_FIELD(MacUnit, points), .max = MOST_POINTS, .about = "The club's own cost."},
};
static const Spec unit_spec = {SPEC_OF(MacUnit, "MacDuffUnit", unit_fields)};

static const Field formation_fields[] = {
    {TEXT_FIELD(MacFormation, id), .max = 64, .about = about_id},
    {TEXT_FIELD(MacFormation, name), .max = 200},
    {LIST_FIELD(MacFormation, units, MacUnit, &unit_spec), .max_items = MOST_UNITS},
};
static const Spec formation_spec = {SPEC_OF(MacFormation, "MacDuffFormation", formation_fields)};

static const Field list_fields[] = {
    {TEXT_FIELD(MacList, faction), .max = 100},
    {INT_FIELD(MacList, points_limit), .max = 10000000, .about = "0, or left out, for no limit."},
    {LIST_FIELD(MacList, formations, MacFormation, &formation_spec), .max_items = MOST_FORMATIONS},
};
const Spec mac_list_spec = {SPEC_OF(MacList, "MacDuffList", list_fields)};
