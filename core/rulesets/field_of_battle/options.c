#include "core/rulesets/field_of_battle/options.h"

static const char *const melee_die_names[] = {"defence", "combat", "defence_with_cavalry", NULL};

static const Field fields[] = {
    {CHOICE_FIELD(FobOptions, melee_die, melee_die_names),
     .about = "The die that a unit starts a melee from: its defence die, its combat die as in the "
              "rule book, or its defence die only when either unit is cavalry."},
    {BOOL_FIELD(FobOptions, carry_downs), .fallback = true,
     .about = "Downs past d4 become ups for the other side."},
    {BOOL_FIELD(FobOptions, cap_at_12), .about = "A melee score over 12 counts as 12."},
};
const Spec fob_options_spec = {SPEC_OF(FobOptions, "FieldOfBattleOptions", fields)};
