#pragma once

#include "core/rulesets/tcs/board.h"

/* Lays a state out on the board, or refuses one that contradicts itself or the rules. */
const Error *tcs_set_up(Arena *arena, const TcsTypeSet *types, const TcsState *state,
                        TcsBoard *board);
