#pragma once

#include "core/rulesets/tcs/board.h"

/* T9 to T14. After a refusal the board is half changed, and must not be used. */
const Error *tcs_carry_out(TcsBoard *board, const TcsOrder *orders, size_t count);
