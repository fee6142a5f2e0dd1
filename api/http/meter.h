/* Limits how fast each payer may call. It is kept in memory, so each server has its own. */
#pragma once

#include "core/base/arena.h"

typedef struct {
    double burst;
    double per_second;
} Rate;

typedef struct Meter Meter;

Meter *meter_new(Arena *arena, Rate rate);

/* Charges for work that has been done, even if that leaves the payer in debt. */
void meter_bill(Meter *meter, const char *payer, double cost, double now);

/* Charges `cost`, at most one burst, at the time `now` in seconds. Returns 0, or the seconds to
 * wait if the payer cannot afford it, and then charges nothing. */
int meter_charge(Meter *meter, const char *payer, double cost, double now);
