#include "core/rulesets/macduff/troops.h"

#include <stddef.h>

const char *const mac_arm_names[] = {"infantry", "cavalry", "foot_artillery", "horse_artillery",
                                     NULL};
const char *const mac_weapon_names[] = {"musket", "rifle", "shot", "canister", NULL};

bool mac_is_battery(MacArm arm)
{
    return arm == MAC_FOOT_ARTILLERY || arm == MAC_HORSE_ARTILLERY;
}

bool mac_is_small_arm(MacWeapon weapon)
{
    return weapon == MAC_MUSKET || weapon == MAC_RIFLE;
}

/* M14. A unit is shaken at or below half, so one that began with 15 is shaken at 7. */
int mac_losses_to_shake(MacStrength unit)
{
    int half = unit.start / 2;
    return unit.figures > half ? unit.figures - half : 0;
}
