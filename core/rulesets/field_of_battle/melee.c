#include "core/rulesets/field_of_battle/melee.h"

#include "core/base/numbers.h"

#include <stdlib.h>

enum { SCORE_CAP = 12 };

/* One side's way up and down the ladder. */
typedef struct {
    Arena *arena;
    Explanation *explanation;
    const char *side;
    int rung; /* it may go below d4 until every modifier is in */
} Climb;

static int downs_past_d4(int rung)
{
    return rung < FOB_D4 ? FOB_D4 - rung : 0;
}

bool fob_starts_from_defence(const FobMelee *melee)
{
    if (melee->options.melee_die == FOB_DEFENCE_WITH_CAVALRY)
        return melee->attacker.cavalry || melee->defender.cavalry;
    return melee->options.melee_die == FOB_DEFENCE_DIE;
}

static void move(Climb *climb, int ups, const char *reason)
{
    climb->rung += ups;
    if (ups)
        explain(climb->arena, climb->explanation, "%s: %s %d for %s", climb->side,
                ups > 0 ? "up" : "down", abs(ups), reason);
}

/* F5 */
static void start(Climb *climb, FobDice dice, bool from_defence)
{
    climb->rung = from_defence ? dice.defence : dice.combat;
    bool has_both = fob_has_both(dice);
    explain(climb->arena, climb->explanation, "%s: %s, the %s die of %s", climb->side,
            fob_die_name(climb->arena, climb->rung), from_defence ? "defence" : "combat",
            has_both ? fob_dice_name(climb->arena, dice) : "the unit");
}

/* F6 */
static void modify(Climb *climb, const FobFighter *unit)
{
    move(climb, unit->column, "column");
    move(climb, -unit->stands_lost, unit->stands_lost == 1 ? "a stand lost" : "stands lost");
    move(climb, -unit->disordered, "disorder");
    move(climb, unit->modifier, "other modifiers");
}

/* Carrying one side's downs across, and raising two sides that are both past d4, come to the same
 * thing: the gap between the sides is kept, and the lower stands on d4. */
FobMatch fob_onto_ladder(int attacker, int defender, const FobOptions *options)
{
    if (!options->carry_downs)
        return (FobMatch){attacker + downs_past_d4(attacker), defender + downs_past_d4(defender)};
    int carried = downs_past_d4(min(attacker, defender));
    return (FobMatch){attacker + carried, defender + carried};
}

static void settle(Climb *climb, FobDie die)
{
    int downs = downs_past_d4(climb->rung);
    if (die > FOB_D4)
        move(climb, die - climb->rung, "the enemy's downs past d4");
    else if (downs)
        explain(climb->arena, climb->explanation, "%s: stays on d4, with %d down%s past it",
                climb->side, downs, text_plural(downs));
}

FobMatch fob_melee_dice(Arena *arena, const FobMelee *melee, Explanation *explanation)
{
    bool from_defence = fob_starts_from_defence(melee);

    Climb attacker = {arena, explanation, "Attacker"};
    start(&attacker, melee->attacker.dice, from_defence);
    move(&attacker, 1, "charging");
    modify(&attacker, &melee->attacker);

    Climb defender = {arena, explanation, "Defender"};
    start(&defender, melee->defender.dice, from_defence);
    modify(&defender, &melee->defender);

    FobMatch match = fob_onto_ladder(attacker.rung, defender.rung, &melee->options);
    settle(&defender, match.defender);
    settle(&attacker, match.attacker);
    explain(arena, explanation, "%s against %s%s", fob_die_name(arena, match.attacker),
            fob_die_name(arena, match.defender),
            melee->options.cap_at_12 ? ", with no score over 12" : "");
    return match;
}

static int score(FobDie die, int face, const FobOptions *options)
{
    int uncapped = fob_score(die, face);
    return options->cap_at_12 ? min(uncapped, SCORE_CAP) : uncapped;
}

FobMeleeResult fob_melee_result(FobMatch match, int attacker_face, int defender_face,
                                const FobOptions *options)
{
    int attacker = score(match.attacker, attacker_face, options);
    int defender = score(match.defender, defender_face, options);
    FobWinner winner = FOB_TIE;
    if (attacker != defender)
        winner = attacker > defender ? FOB_ATTACKER_WINS : FOB_DEFENDER_WINS;
    return (FobMeleeResult){attacker, defender, winner, abs(attacker - defender)};
}

/* How many faces of the die score less than `target`. */
static unsigned long faces_under(FobDie die, int target, const FobOptions *options)
{
    int sides = fob_sides(die);
    if (target > score(die, sides, options))
        return (unsigned long)sides;
    int lowest = score(die, 1, options);
    return target > lowest ? (unsigned long)(target - lowest) : 0;
}

static unsigned long ways_to_beat(FobDie die, FobDie enemy, const FobOptions *options)
{
    unsigned long ways = 0;
    for (int face = 1; face <= fob_sides(die); face++)
        ways += faces_under(enemy, score(die, face, options), options);
    return ways;
}

FobMeleeOdds fob_melee_odds(Arena *arena, FobMatch match, const FobOptions *options)
{
    unsigned long all = (unsigned long)fob_sides(match.attacker) * fob_sides(match.defender);
    unsigned long wins = ways_to_beat(match.attacker, match.defender, options);
    unsigned long losses = ways_to_beat(match.defender, match.attacker, options);
    return (FobMeleeOdds){
        .attacker = chance_of(arena, wins, all),
        .tie = chance_of(arena, all - wins - losses, all),
        .defender = chance_of(arena, losses, all),
    };
}
