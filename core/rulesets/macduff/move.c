#include "core/rulesets/macduff/move.h"

static const char *const mode_names[] = {"full", "march_column", "charge", "deploy", NULL};

static const Field move_fields[] = {
    {CHOICE_FIELD(MacMove, arm, mac_arm_names), .required = true},
    {CHOICE_FIELD(MacMove, mode, mode_names), .about = "Left out, a full move."},
    {OBJECT_FIELD(MacMove, options, MacOptions, &mac_options_spec)},
};
const Spec mac_move_spec = {SPEC_OF(MacMove, "MacDuffMove", move_fields)};

static const Field allowance_fields[] = {
    {NUMBER_FIELD(MacAllowance, inches), .about = "On the table."},
    {INT_FIELD(MacAllowance, yards), .about = "On the ground."},
    {BOOL_FIELD(MacAllowance, any_direction), .about = "If not, only into the forward arc."},
    {EXPLANATION_FIELD(MacAllowance)},
};
const Spec mac_allowance_spec = {SPEC_OF(MacAllowance, "MacDuffAllowance", allowance_fields),
                                 .reply = true};

/* M2. Every other move is reckoned from this one. */
static int infantry_yards(MacScale scale)
{
    return scale == MAC_SCALE_10MM ? 600 : 300;
}

static int yards_at_full_speed(Arena *arena, const MacMove *move, Explanation *why)
{
    int yards = infantry_yards(move->options.scale);
    explain(arena, why, "A full move on foot: %d yards.", yards);
    if (move->arm == MAC_CAVALRY && move->mode == MAC_CHARGE) {
        yards *= 2;
        explain(arena, why, "Twice that for cavalry charging: %d yards.", yards);
    } else if (move->arm == MAC_CAVALRY || move->arm == MAC_HORSE_ARTILLERY) {
        yards += yards / 2;
        explain(arena, why, "Half as far again on horseback: %d yards.", yards);
    } else if (move->mode == MAC_CHARGE) {
        explain(arena, why, "Infantry go no further for charging.");
    }
    return yards;
}

const Error *mac_move(Arena *arena, const MacMove *move, MacAllowance *allowance)
{
    if (move->mode == MAC_CHARGE && mac_is_battery(move->arm))
        return error_at(arena, ERROR_INVALID, "cannot_charge", "/mode", "Artillery cannot charge.");

    Explanation why = {0};
    int yards = yards_at_full_speed(arena, move, &why);
    bool deploying = move->mode == MAC_DEPLOY;
    if (deploying) {
        yards /= 2;
        explain(arena, &why, "Halved for deploying, which may change formation: %d yards.", yards);
    }
    if (move->mode == MAC_MARCH_COLUMN)
        explain(arena, &why, "Forming march column costs nothing.");

    MacScale scale = move->options.scale;
    double inches = mac_inches(scale, yards);
    explain(arena, &why, "At %d yards to the inch: %g inches, %s.", mac_yards_per_inch(scale),
            inches, deploying ? "in any direction" : "into the forward arc");
    *allowance = (MacAllowance){{true, inches}, yards, deploying, why};
    return NULL;
}
