#pragma once

#include "core/rulesets/tcs/board.h"

/* Where a state contradicts itself or the rules. */
typedef struct {
    const char *list; /* "units", "zones" or "mines"; NULL if it has no flaw */
    size_t index;
    const char *field;
    const char *detail;
} TcsFlaw;

/* Lays a state out on the board, as far as its first flaw. */
TcsFlaw tcs_lay_out(Arena *arena, const TcsTypeSet *types, const TcsState *state, TcsBoard *board);

/* `state_at` is the JSON pointer of the state in its request. */
const Error *tcs_flaw_error(Arena *arena, const char *state_at, TcsFlaw flaw);

/* Both of those, for a request whose state is at /state. */
const Error *tcs_set_up(Arena *arena, const TcsTypeSet *types, const TcsState *state,
                        TcsBoard *board);
