/* Limits how fast each address may call the routes that need neither a login nor the database.
 * It is kept in memory, so each server has its own. */
#pragma once

#include "core/base/arena.h"

/* A whole hall can share one address. */
enum { METER_BURST = 1500, METER_PER_SECOND = 100 };

typedef struct Meter Meter;

Meter *meter_new(Arena *arena);

/* Charges for work that has been done, even if that leaves the address in debt. */
void meter_bill(Meter *meter, const char *address, double cost, double now);

/* Charges `cost`, at most METER_BURST, at the time `now` in seconds. Returns 0, or the seconds to
 * wait if the address cannot afford it, and then charges nothing. */
int meter_charge(Meter *meter, const char *address, double cost, double now);
