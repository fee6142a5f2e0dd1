#include "core/rulesets/macduff/scale.h"

static const char *const scale_names[] = {"standard", "10mm", NULL};

static const Field options_fields[] = {
    {CHOICE_FIELD(MacOptions, scale, scale_names),
     .about = "An inch is 25 yards. For 10 mm figures it is 100, and infantry move 600 yards."},
};
const Spec mac_options_spec = {SPEC_OF(MacOptions, "MacDuffOptions", options_fields)};

int mac_yards_per_inch(MacScale scale)
{
    return scale == MAC_SCALE_10MM ? 100 : 25;
}

double mac_inches(MacScale scale, int yards)
{
    return (double)yards / mac_yards_per_inch(scale);
}
