/* Spending the dice that were rolled, and ending the activation: B10, B11 and B14 to B16. */
#pragma once

#include "core/rulesets/book_of_war/referee/battle.h"

enum { BOW_MOST_ORDER_DICE = BOW_MOST_ACTING + 1 };

typedef enum { ORDER_ANY, ORDER_MOVE, ORDER_WHEEL, ORDER_FIRE } BowOrderKind;

typedef struct {
    int die;
    int *units;
    size_t units_count;
    BowOrderKind kind;
    bool touching;
} BowOrder;

typedef struct {
    BowOrder *orders;
    size_t orders_count;
    bool hold;
} BowOrders;

/* B16. Who has been ordered to make their impetuous move, and the dice that paid for it. */
typedef struct {
    bool *moved;
    bool paid[BOW_MOST_ORDER_DICE];
} BowImpetus;

extern const Spec bow_orders_spec;

const Error *bow_check_orders(const Play *play);
void bow_apply_orders(Play *play);

bool bow_serves(const BowBattle *battle, size_t die, int unit);
BowImpetus bow_impetus_of(const Play *play, const BowOrders *orders);

/* The highest die that the unit's impetuous move has a claim on, or BOW_UNUSED. */
int bow_die_owed(const BowBattle *battle, const BowImpetus *impetus, int unit);
