/* Dice as players write them: "3d6", "d20", "2d6 + d8 - 1". */
#pragma once

#include "core/base/error.h"

enum { MOST_WRITTEN_DICE = 100, MOST_DIE_SIDES = 1000, MOST_BONUS = 10000, LONGEST_DICE = 100 };

typedef struct {
    int sides[MOST_WRITTEN_DICE];
    size_t count;
    int bonus;
} WrittenDice;

/* Returns a sentence on what is wrong with the text, or NULL. */
const char *dice_read(const char *text, WrittenDice *dice);
