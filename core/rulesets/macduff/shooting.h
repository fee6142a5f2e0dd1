/* The odds and the outcome of a volley, or of a bombardment of many: M13 in docs/macduff.md. */
#pragma once

#include "core/dice/odds.h"
#include "core/dice/roller.h"
#include "core/rulesets/macduff/volley.h"

/* In all the volleys together. */
enum { MAC_MOST_DICE = 300 };

typedef struct {
    MacWeapon weapon;
    int figures;
    int guns;
    bool shaken;
    Number range;
    MacTarget target;
    int volleys;
    MacStrength target_unit;
    bool target_unit_given;
    Throw dice;
    MacOptions options;
} MacShooting;

typedef struct {
    Chance *hits;
    size_t hits_count;
    Number mean;
    Chance shaken;
    bool shaken_given;
} MacOdds;

typedef struct {
    int *roll;
    size_t roll_count;
    int hits;
    int figures_left;
    bool figures_left_given;
    bool shaken;
    bool shaken_given;
} MacResult;

typedef struct {
    int dice; /* in each volley */
    int dice_in_all;
    int modifier;
    bool can_hit;
    int *hits_by_face;
    size_t hits_by_face_count;
    Number range_yards;
    Number reach_inches;
    int reach_yards;
    int hits_to_shake;
    bool hits_to_shake_given;
    MacOdds odds;
    MacResult result;
    bool result_given;
    Explanation explanation;
} MacFire;

extern const Spec mac_shooting_spec;
extern const Spec mac_fire_spec;

/* Refuses with `out_of_range`, `too_many_dice`, `over_strength` or `wrong_dice`. */
const Error *mac_shoot(Arena *arena, const Roller *roller, const MacShooting *shooting,
                       MacFire *fire);
