/* T9 to T14. No refusal looks at an enemy, a mine or an obstruction, so none can give one away. */
#pragma once

#include "core/rulesets/tcs/board.h"

typedef struct {
    const char *code; /* NULL if the order was obeyed */
    const char *detail;
} TcsRefusal;

/* Carries out orders one at a time. */
typedef struct {
    TcsBoard *board;
    TcsTable garrisons; /* side and cell: how many of its ground units occupy it now (T13) */
} TcsStaff;

TcsStaff tcs_staff_new(TcsBoard *board);

/* A refused order changes nothing. Nor does a `clear`, which waits for every other order. */
TcsRefusal tcs_obey(TcsStaff *staff, const TcsOrder *order);

/* All of a turn's. After a refusal the board is half changed, and must not be used. */
const Error *tcs_carry_out(TcsBoard *board, const TcsOrder *orders, size_t count);
