/* What a pool of order dice buys: B11 and B14 in docs/book-of-war.md. */
#pragma once

#include "core/dice/odds.h"

enum { BOW_MOST_ORDERS = 3, BOW_MOST_ACTING = 30 /* units in a group */, BOW_UNUSED = -1 };

/* An activated group. `will` has each unit's modified Will. */
typedef struct {
    const int *will;
    size_t units;
    size_t dice;
    bool of_one_type; /* skirmishers aside */
} BowPool;

/* Gives each die to a unit, or BOW_UNUSED, so as to buy the most orders. Returns how many. */
int bow_assign_dice(Arena *arena, const BowPool *pool, const int *roll, int *unit_of_die);

/* Whether a unit can join a group order whose type so far is `*shared`, which starts as NULL. */
bool bow_type_joins(const char **shared, const char *type);

/* How many orders the roll allows all the units to share. */
int bow_group_orders(const BowPool *pool, const int *roll);

Tally bow_orders_tally(Arena *arena, const BowPool *pool);
Tally bow_group_orders_tally(Arena *arena, const BowPool *pool);
