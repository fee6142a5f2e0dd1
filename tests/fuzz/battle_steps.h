/* A refereed battle, by seeded chance, with events that no page would offer. */
#pragma once

#include "tests/core/games.h"

/* An even `variant` has the sample lists and any house rules, and an odd one has odd lists. */
TestGame *begin_battle(const char *game, int variant);

/* Returns whether there can be another. */
bool take_battle_step(TestGame *test);

/* The log replays to the same game, and each seat can be given its view and its account. */
void review_battle(TestGame *test);
