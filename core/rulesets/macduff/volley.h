/* One volley: its dice, and what each face does. M10 to M12 in docs/macduff.md. */
#pragma once

#include "core/dice/roller.h"
#include "core/rulesets/explanation.h"
#include "core/rulesets/macduff/scale.h"
#include "core/rulesets/macduff/troops.h"

typedef enum { MAC_NORMAL_TARGET, MAC_DIFFICULT_TARGET } MacTarget;

typedef struct {
    MacWeapon weapon;
    int figures; /* firing small arms */
    int guns;    /* firing shot or canister */
    bool shaken;
} MacFirer;

typedef struct {
    int dice;
    int modifier;
    int hits_by_face[D6]; /* for a natural 1 to 6 */
} MacVolley;

int mac_range_yards(MacWeapon weapon);
int mac_dice(const MacFirer *firer);

/* "die" or "dice". */
const char *mac_dice_word(int count);

/* Works out the volley at a target `range` inches away, or refuses it as `out_of_range`. */
const Error *mac_aim(Arena *arena, const MacFirer *firer, MacTarget target, double range,
                     MacScale scale, MacVolley *volley, Explanation *why);

bool mac_can_hit(const MacVolley *volley);

/* The hits that `count` natural rolls score. */
int mac_hits(const MacVolley *volley, const int *faces, size_t count);
