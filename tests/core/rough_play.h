/* Playing a battle badly, by seeded chance. */
#pragma once

#include "tests/core/games.h"

/* Tries odd lists, with allies and campaign wear, until the referee takes them. */
TestGame *odd_game(const char *game);

/* Makes some offered play, with wrong numbers if the referee takes those. */
void take_a_rough_step(TestGame *test);
