/* What the referee knows of a battle, beyond the tabletop. Private to this folder. */
#pragma once

#include "core/referee/referee.h"
#include "core/rulesets/book_of_war/list.h"
#include "core/rulesets/book_of_war/orders.h"
#include "core/rulesets/book_of_war/will.h"

enum { BOW_SIDES = 2, BOW_MOST_ATTACKS = 100, BOW_MOST_FILES = 1000 };

/* What is awaited. The last three are the steps of one activation. */
typedef enum {
    STEP_INITIATIVE,
    STEP_PRECEDENCE,
    STEP_ACTIVATION,
    STEP_STRESS,
    STEP_ORDER_ROLL,
    STEP_ORDERS,
} BowStep;

typedef enum { ENEMY_OVER_12, ENEMY_OVER_8, ENEMY_WITHIN_8 } BowBand;

/* What the players have ruled of a group, whatever its losses. */
typedef enum { NERVE_BY_LOSSES, NERVE_STEADY, NERVE_BROKEN } BowNerve;

/* Where a unit stands, as its player measures it. */
typedef struct {
    int unit;
    BowBand enemy;
    bool far_from_general;
    BowDread dread;
} BowPosition;

typedef struct {
    const char *type;
    int will;
    int base_mm;
    int files;
    int points;
    bool dread;
    bool mindless;
    bool impetuous;

    BowPosition position;
    int stress;
    int stress_spent;  /* in its group's latest activation */
    int modified_will; /* at that activation's roll */
    int shots;         /* orders to fire that have not been rolled */
    bool routed;       /* it fled only because its group broke */

    /* Its last attack, or before any, what its list says. */
    int attacks;
    int hits_on;
    int target;
    bool hits_kill;
} BowTroops;

typedef struct {
    const char *general_name;
    bool commander_in_chief;
    int general_with; /* a unit, or NOBODY */
    bool acted;       /* this turn */
    bool broken;
    BowNerve nerve;
} BowCommand;

typedef struct {
    int will; /* that it rolls against for the initiative */
    bool broken;
    bool fights_on; /* by the players' ruling */
} BowArmy;

/* Its armies, groups and units are in the tabletop's order. */
typedef struct {
    BowStep step;
    int first;    /* the side that opens each turn */
    int active;   /* the side that is choosing or activating */
    bool holding; /* this is its second activation running */
    int group;    /* that is acting, or that acted last; or NOBODY */
    int *roll;
    size_t roll_count;
    BowArmy *armies;
    size_t armies_count;
    BowCommand *groups;
    size_t groups_count;
    BowTroops *units;
    size_t units_count;
} BowBattle;

/* The units of a group that are still fighting. */
typedef struct {
    int units[BOW_MOST_ACTING];
    size_t count;
} BowMembers;

extern const char *const bow_nerve_names[];
extern const Spec bow_battle_spec, bow_position_spec;

const Error *bow_set_up(Play *play, const Setup *setup);

BowMembers bow_members(const Play *play, int group);

/* The unit as a list would give it now, for the rules of formation. */
BowUnit bow_formation(const Play *play, int unit);
int bow_ranks_left(const Play *play, int unit);
int bow_stress_to_spend(const Play *play, int unit);

/* Refuses a group that is not there or, unless `side` is NOBODY, is another's. */
const Error *bow_forbid_group(const Play *play, int group, int side);

/* Refuses a unit that is not fighting in the group, or is in `named` already; or else adds it. */
const Error *bow_forbid_member(const Play *play, const char *field, int unit, int group,
                               bool *named);
