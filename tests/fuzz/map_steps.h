/* A map campaign, by seeded chance, with any orders and rulings that their specs allow. */
#pragma once

#include <stdbool.h>

void begin_map(int variant);

/* The world must be sound after it. Returns whether there can be another. */
bool take_map_step(void);
