/* Ending the battle, F12 to F14 in docs/field-of-battle.md. */
#pragma once

#include "core/dice/odds.h"
#include "core/rulesets/field_of_battle/ladder.h"

enum { FOB_FIRST_TURN_TO_LEAVE = 3, FOB_FULL_RETREAT_MARGIN = 4 };

typedef enum { FOB_FORBIDDEN, FOB_VOLUNTARY, FOB_COMPULSORY } FobMoraleCheck;
extern const char *const fob_morale_check_names[];

typedef enum { FOB_HOLDS, FOB_PARTIAL_RETREAT, FOB_FULL_RETREAT } FobMoraleOutcome;

typedef struct {
    Chance holds;
    Chance partial_retreat;
    Chance full_retreat;
} FobMoraleOdds;

/* F12. What an Army Morale Check card means to the army. */
FobMoraleCheck fob_morale_check(int turn, int morale_points);

/* F13. The commander's leadership die is rolled against a d12. */
int fob_failed_by(FobDie leadership, int leadership_face, int d12_face);
FobMoraleOutcome fob_morale_outcome(int failed_by);
FobMoraleOdds fob_morale_odds(Arena *arena, FobDie leadership);

/* F14. Whether this roll costs every division a downgrade. */
bool fob_costs_downgrade(FobMoraleCheck check, bool already_paid);
