/* A unit's Will when its group is activated: B12 and B13 in docs/book-of-war.md. */
#pragma once

#include "core/rulesets/explanation.h"

enum { BOW_MOST_STRESS = 100 };

typedef enum { DREAD_NONE, DREAD_CLOSER, DREAD_AWAY } BowDread;

/* What holds for the whole group. */
typedef struct {
    bool commander_in_chief;
    bool holding_initiative;
} BowActivation;

/* A unit as it stands on the table. Distances are in inches. */
typedef struct {
    const char *name;
    const char *type;
    int will;
    int ranks;
    int stress;
    int stress_spent;
    Number enemy_distance;
    Number commander_distance;
    bool with_commander;
    BowDread dread;
} BowSituation;

/* The stress that its ranks do not ignore. */
int bow_spendable_stress(const BowSituation *unit);

/* Adds a line for each modifier, about the unit called `name`. The Will may be below 1 or above 6.
 */
int bow_modified_will(Arena *arena, const BowActivation *activation, const BowSituation *unit,
                      const char *name, Explanation *explanation);
