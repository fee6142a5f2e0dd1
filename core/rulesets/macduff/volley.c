#include "core/rulesets/macduff/volley.h"

static const struct {
    const char *name;
    int range_yards;
    int dice_a_gun;
} weapons[] = {
    [MAC_MUSKET] = {"Muskets", 200},
    [MAC_RIFLE] = {"Rifles", 400},
    [MAC_SHOT] = {"Guns firing shot", 900, 1},
    [MAC_CANISTER] = {"Guns firing canister", 300, 2},
};

int mac_range_yards(MacWeapon weapon)
{
    return weapons[weapon].range_yards;
}

int mac_dice(const MacFirer *firer)
{
    return mac_is_small_arm(firer->weapon) ? firer->figures / MAC_FIGURES_TO_A_DIE
                                           : firer->guns * weapons[firer->weapon].dice_a_gun;
}

const char *mac_dice_word(int count)
{
    return count == 1 ? "die" : "dice";
}

static int count_dice(Arena *arena, const MacFirer *firer, Explanation *why)
{
    int dice = mac_dice(firer);
    if (mac_is_small_arm(firer->weapon)) {
        explain(arena, why, "%d figure%s, at a die for every %d: %d %s.", firer->figures,
                text_plural(firer->figures), MAC_FIGURES_TO_A_DIE, dice, mac_dice_word(dice));
        return dice;
    }
    int each = weapons[firer->weapon].dice_a_gun;
    explain(arena, why, "%d gun%s, at %d %s a gun: %d %s.", firer->guns, text_plural(firer->guns),
            each, mac_dice_word(each), dice, mac_dice_word(dice));
    return dice;
}

/* M11 */
static int add_modifiers(Arena *arena, const MacFirer *firer, bool over_half_range,
                         Explanation *why)
{
    int modifier = 0;
    if (over_half_range && mac_is_small_arm(firer->weapon)) {
        modifier--;
        explain(arena, why, "-1 for small arms over half range.");
    }
    if (firer->shaken) {
        modifier--;
        explain(arena, why, "-1 for being shaken.");
    }
    return modifier;
}

/* M12. No modifier is positive, so no score is over 6. */
static int hits_for_score(MacTarget target, int score)
{
    if (score == 6)
        return target == MAC_NORMAL_TARGET ? 2 : 1;
    return score == 5 && target == MAC_NORMAL_TARGET ? 1 : 0;
}

const Error *mac_aim(Arena *arena, const MacFirer *firer, MacTarget target, double range,
                     MacScale scale, MacVolley *volley, Explanation *why)
{
    /* M10 */
    int yards = mac_range_yards(firer->weapon);
    double reach = mac_inches(scale, yards);
    if (range > reach)
        return error_at(arena, ERROR_INVALID, "out_of_range", "/range",
                        text_format(arena, "%s reach only %g inches (%d yards).",
                                    weapons[firer->weapon].name, reach, yards));

    volley->dice = count_dice(arena, firer, why);
    volley->modifier = add_modifiers(arena, firer, range > reach / 2, why);
    for (int face = 1; face <= D6; face++)
        volley->hits_by_face[face - 1] = hits_for_score(target, face + volley->modifier);
    explain(arena, why, "%s",
            target == MAC_NORMAL_TARGET
                ? "Normal target: a modified 5 is one hit, and a modified 6 is two."
                : "Difficult target: a modified 6 is one hit.");
    if (!mac_can_hit(volley))
        explain(arena, why, "This shot cannot hit: %s.",
                volley->dice ? "even a 6 falls short" : "it has no dice");
    return NULL;
}

bool mac_can_hit(const MacVolley *volley)
{
    return volley->dice > 0 && volley->hits_by_face[D6 - 1] > 0;
}

int mac_hits(const MacVolley *volley, const int *faces, size_t count)
{
    int hits = 0;
    for (size_t i = 0; i < count; i++)
        hits += volley->hits_by_face[faces[i] - 1];
    return hits;
}
