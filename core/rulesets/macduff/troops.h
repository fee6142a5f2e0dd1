/* The arms, their weapons, and the strength at which a unit is shaken: M1 and M14. */
#pragma once

#include <stdbool.h>

typedef enum { MAC_INFANTRY, MAC_CAVALRY, MAC_FOOT_ARTILLERY, MAC_HORSE_ARTILLERY } MacArm;
typedef enum { MAC_MUSKET, MAC_RIFLE, MAC_SHOT, MAC_CANISTER } MacWeapon;

enum { MAC_FIGURES_TO_A_DIE = 4, MAC_MOST_FIGURES = 10000, MAC_MOST_GUNS = 1000 };

typedef struct {
    int start;
    int figures;
} MacStrength;

/* Both are indexed by their enum, and end with NULL. */
extern const char *const mac_arm_names[];
extern const char *const mac_weapon_names[];

bool mac_is_battery(MacArm arm);
bool mac_is_small_arm(MacWeapon weapon);

/* How many more figures the unit must lose to be shaken: 0 if it already is. */
int mac_losses_to_shake(MacStrength unit);
