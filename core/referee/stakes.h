/* What a play rolls and what may come of it: shown before the roll, and the measure of luck after.
 */
#pragma once

#include "core/dice/odds.h"
#include "core/rulesets/explanation.h"

typedef struct {
    int sides;
    const char *label; /* whose it is, or NULL */
} Die;

typedef struct {
    const char *label;
    Chance chance;
    Number worth; /* in the stakes' measure */
} Prospect;

typedef struct {
    int side; /* whose luck it is; the player's unless it is changed */
    Die *dice;
    size_t dice_count;
    size_t dice_capacity;
    Prospect *prospects; /* worst first, and together certain */
    size_t prospects_count;
    size_t prospects_capacity;
    const char *measure; /* such as "hits"; NULL if no luck is counted */
    bool opposed;        /* each worth is from 0 to 1, and the rest of it is the opponent's */
    Explanation explanation;
} Stakes;

/* How one roll went for one side. */
typedef struct {
    int side;
    const char *measure;
    Number expected;
    Number got;
    Number rank; /* the chance of doing worse, and half that of doing the same */
} Luck;

extern const Spec die_spec, stakes_spec, luck_spec;

void stakes_add_dice(Arena *arena, Stakes *stakes, size_t count, int sides, const char *label);
void stakes_add_prospect(Arena *arena, Stakes *stakes, const char *label, Chance chance,
                         double worth);

/* Makes prospect n a count of n, of something such as "hit", and that the measure. */
void stakes_count(Arena *arena, Stakes *stakes, Tally tally, const char *thing);

/* None, one, or for opposed stakes two. */
Luck *stakes_luck(Arena *arena, const Stakes *stakes, size_t outcome, size_t *count);
