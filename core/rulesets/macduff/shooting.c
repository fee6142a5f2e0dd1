#include "core/rulesets/macduff/shooting.h"

#include <string.h>

static const Error *check_limits(Arena *arena, const MacShooting *shooting, int dice)
{
    if (dice > MAC_MOST_DICE) {
        const char *firers = mac_is_small_arm(shooting->weapon) ? "/figures" : "/guns";
        return error_at(
            arena, ERROR_INVALID, "too_many_dice", shooting->volleys > 1 ? "/volleys" : firers,
            text_format(arena, "That is %d dice in all, and the most is %d.", dice, MAC_MOST_DICE));
    }
    if (shooting->target_unit.figures > shooting->target_unit.start)
        return error_at(arena, ERROR_INVALID, "over_strength", "/target_unit/figures",
                        "A unit cannot have more figures than it began with.");
    return NULL;
}

static void describe_volley(Arena *arena, const MacShooting *shooting, const MacVolley *volley,
                            MacFire *fire)
{
    MacScale scale = shooting->options.scale;
    fire->dice = volley->dice;
    fire->dice_in_all = volley->dice * shooting->volleys;
    fire->modifier = volley->modifier;
    fire->can_hit = mac_can_hit(volley);
    fire->hits_by_face = ARENA_NEW(arena, int, D6);
    fire->hits_by_face_count = D6;
    memcpy(fire->hits_by_face, volley->hits_by_face, sizeof volley->hits_by_face);
    fire->range_yards = (Number){true, shooting->range.value * mac_yards_per_inch(scale)};
    fire->reach_yards = mac_range_yards(shooting->weapon);
    fire->reach_inches = (Number){true, mac_inches(scale, fire->reach_yards)};
}

/* M13 and M14. Each hit removes a figure. */
static void reckon_shaking(Arena *arena, MacStrength unit, Tally hits, MacFire *fire)
{
    int needed = mac_losses_to_shake(unit);
    fire->hits_to_shake = needed;
    fire->odds.shaken = tally_at_least(arena, hits, (size_t)needed);
    fire->hits_to_shake_given = fire->odds.shaken_given = true;
    if (needed)
        explain(arena, &fire->explanation, "The target, with %d of %d, is shaken by %d hit%s.",
                unit.figures, unit.start, needed, text_plural(needed));
    else
        explain(arena, &fire->explanation, "The target, with %d of %d, is already shaken.",
                unit.figures, unit.start);
}

static void take_losses(MacStrength unit, MacResult *result)
{
    unit.figures = unit.figures > result->hits ? unit.figures - result->hits : 0;
    result->figures_left = unit.figures;
    result->shaken = mac_losses_to_shake(unit) == 0;
    result->figures_left_given = result->shaken_given = true;
}

static const Error *roll_for_hits(Arena *arena, const Roller *roller, const MacShooting *shooting,
                                  const MacVolley *volley, MacResult *result)
{
    result->roll_count = (size_t)volley->dice * (size_t)shooting->volleys;
    const Error *error =
        throw_d6(arena, &shooting->dice, roller, result->roll_count, &result->roll);
    if (error)
        return error;
    result->hits = mac_hits(volley, result->roll, result->roll_count);
    if (shooting->target_unit_given)
        take_losses(shooting->target_unit, result);
    return NULL;
}

const Error *mac_shoot(Arena *arena, const Roller *roller, const MacShooting *shooting,
                       MacFire *fire)
{
    *fire = (MacFire){.result_given = throw_is_made(&shooting->dice)};
    MacFirer firer = {shooting->weapon, shooting->figures, shooting->guns, shooting->shaken};
    MacVolley volley;
    const Error *error = mac_aim(arena, &firer, shooting->target, shooting->range.value,
                                 shooting->options.scale, &volley, &fire->explanation);
    if (error)
        return error;

    int dice = volley.dice * shooting->volleys;
    error = check_limits(arena, shooting, dice);
    if (!error && fire->result_given)
        error = roll_for_hits(arena, roller, shooting, &volley, &fire->result);
    if (error)
        return error;

    describe_volley(arena, shooting, &volley, fire);
    if (shooting->volleys > 1)
        explain(arena, &fire->explanation, "%d volleys: %d dice in all.", shooting->volleys, dice);
    Tally hits = tally_of_dice(arena, volley.hits_by_face, D6, (size_t)dice);
    fire->odds.hits = tally_distribution(arena, hits, &fire->odds.hits_count);
    fire->odds.mean = tally_mean(hits);
    if (shooting->target_unit_given)
        reckon_shaking(arena, shooting->target_unit, hits, fire);
    return NULL;
}
