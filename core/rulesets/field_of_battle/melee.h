/* Melee, F5 to F8 in docs/field-of-battle.md. */
#pragma once

#include "core/dice/odds.h"
#include "core/rulesets/explanation.h"
#include "core/rulesets/field_of_battle/ladder.h"
#include "core/rulesets/field_of_battle/options.h"

typedef struct {
    FobDice dice; /* only the one that the melee starts from is needed */
    bool cavalry;
    bool column;
    bool disordered;
    int stands_lost;
    int modifier; /* any other ups, or downs if it is negative */
} FobFighter;

typedef struct {
    FobFighter attacker;
    FobFighter defender;
    FobOptions options;
} FobMelee;

/* The dice that are rolled. */
typedef struct {
    FobDie attacker;
    FobDie defender;
} FobMatch;

typedef struct {
    Chance attacker;
    Chance tie;
    Chance defender;
} FobMeleeOdds;

typedef enum { FOB_TIE, FOB_ATTACKER_WINS, FOB_DEFENDER_WINS } FobWinner;

typedef struct {
    int attacker_score;
    int defender_score;
    FobWinner winner;
    int margin;
} FobMeleeResult;

/* F5. If not, both sides start from their combat dice. */
bool fob_starts_from_defence(const FobMelee *melee);

/* F5 to F7. */
FobMatch fob_melee_dice(Arena *arena, const FobMelee *melee, Explanation *explanation);

/* F7. Takes the rungs that the modifiers lead to, which may be below d4. */
FobMatch fob_onto_ladder(int attacker, int defender, const FobOptions *options);

/* F8 */
FobMeleeResult fob_melee_result(FobMatch match, int attacker_face, int defender_face,
                                const FobOptions *options);
FobMeleeOdds fob_melee_odds(Arena *arena, FobMatch match, const FobOptions *options);
