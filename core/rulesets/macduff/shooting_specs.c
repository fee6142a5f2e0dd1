#include "core/rulesets/macduff/shooting.h"

#include <assert.h>
#include <limits.h>

enum { MOST_VOLLEYS = 1000, MOST_INCHES = 100000 };

static_assert((long long)MOST_VOLLEYS * (MAC_MOST_FIGURES + 2 * MAC_MOST_GUNS) <= INT_MAX,
              "the dice can be counted before they are refused");
static_assert((int)MAC_MOST_DICE <= (int)MOST_DICE, "a roll can hold every die");

static const char *const target_names[] = {"normal", "difficult", NULL};
static const char about_target_unit[] = "Only with `target_unit`.";

static const Field strength_fields[] = {
    {INT_FIELD(MacStrength, start), .max = MAC_MOST_FIGURES, .about = "The figures it began with."},
    {INT_FIELD(MacStrength, figures), .max = MAC_MOST_FIGURES, .about = "Those that it has now."},
};
static const Spec strength_spec = {SPEC_OF(MacStrength, "MacDuffStrength", strength_fields)};

static const Field shooting_fields[] = {
    {CHOICE_FIELD(MacShooting, weapon, mac_weapon_names), .required = true,
     .about = "`shot` covers shell too."},
    {INT_FIELD(MacShooting, figures), .max = MAC_MOST_FIGURES, .about = "For muskets and rifles."},
    {INT_FIELD(MacShooting, guns), .max = MAC_MOST_GUNS, .about = "For shot and canister."},
    {BOOL_FIELD(MacShooting, shaken), .about = "The firer is shaken."},
    {NUMBER_FIELD(MacShooting, range), .max = MOST_INCHES, .about = "In inches."},
    {CHOICE_FIELD(MacShooting, target, target_names),
     .about = "Cavalry, artillery and troops in cover are difficult. Left out, normal."},
    {INT_FIELD(MacShooting, volleys), .min = 1, .max = MOST_VOLLEYS, .fallback = 1,
     .about = "How often the shot is repeated. There may be 300 dice in all."},
    {OBJECT_FIELD(MacShooting, target_unit, MacStrength, &strength_spec),
     GIVEN(MacShooting, target_unit), .about = "Asks for the chance that it ends up shaken."},
    THROW_FIELDS(MacShooting, "The dice of every volley, as they fell."),
    {OBJECT_FIELD(MacShooting, options, MacOptions, &mac_options_spec)},
};
const Spec mac_shooting_spec = {SPEC_OF(MacShooting, "MacDuffShooting", shooting_fields)};

static const Field odds_fields[] = {
    {LIST_FIELD(MacOdds, hits, Chance, &chance_spec),
     .about = "The chance of each number of hits, from 0, over all the volleys."},
    {NUMBER_FIELD(MacOdds, mean), .about = "The hits to expect."},
    {OBJECT_FIELD(MacOdds, shaken, Chance, &chance_spec), GIVEN(MacOdds, shaken), .sometimes = true,
     .about = about_target_unit},
};
static const Spec odds_spec = {SPEC_OF(MacOdds, "MacDuffOdds", odds_fields), .reply = true};

static const Field result_fields[] = {
    {INTS_FIELD(MacResult, roll)},
    {INT_FIELD(MacResult, hits)},
    {INT_FIELD(MacResult, figures_left), GIVEN(MacResult, figures_left), .sometimes = true,
     .about = about_target_unit},
    {BOOL_FIELD(MacResult, shaken), GIVEN(MacResult, shaken), .sometimes = true,
     .about = about_target_unit},
};
static const Spec result_spec = {SPEC_OF(MacResult, "MacDuffResult", result_fields), .reply = true};

static const Field fire_fields[] = {
    {INT_FIELD(MacFire, dice), .about = "In each volley."},
    {INT_FIELD(MacFire, dice_in_all), .about = "As many as a `roll` must hold."},
    {INT_FIELD(MacFire, modifier), .about = "To each die."},
    {BOOL_FIELD(MacFire, can_hit)},
    {INTS_FIELD(MacFire, hits_by_face), .about = "The hits for a natural 1, 2 and so on to 6."},
    {NUMBER_FIELD(MacFire, range_yards), .about = "The range to the target, on the ground."},
    {NUMBER_FIELD(MacFire, reach_inches), .about = "The weapon's longest range."},
    {INT_FIELD(MacFire, reach_yards)},
    {INT_FIELD(MacFire, hits_to_shake), GIVEN(MacFire, hits_to_shake), .sometimes = true,
     .about = about_target_unit},
    {OBJECT_FIELD(MacFire, odds, MacOdds, &odds_spec)},
    {OBJECT_FIELD(MacFire, result, MacResult, &result_spec), GIVEN(MacFire, result),
     .sometimes = true, .about = "Only if dice were rolled."},
    {EXPLANATION_FIELD(MacFire)},
};
const Spec mac_fire_spec = {SPEC_OF(MacFire, "MacDuffFire", fire_fields), .reply = true};
