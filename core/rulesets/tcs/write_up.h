#pragma once

#include "core/rulesets/tcs/board.h"

/* The board as a state, with its lists sorted. Impassable cells never change, and are left out. */
TcsState tcs_write_up(const TcsBoard *board);

/* The keys of a table by cell whose values are not zero, sorted. */
TcsCell *tcs_list_cells(const TcsTable *set, size_t *count);
