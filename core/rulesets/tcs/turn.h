/* The umpire: one whole turn, T1 to T21 in docs/tcs.md. */
#pragma once

#include "core/rulesets/tcs/state.h"
#include "core/rulesets/tcs/types.h"

typedef struct {
    TcsState state;
    TcsOrder *orders;
    size_t orders_count;
} TcsTurn;

typedef struct {
    const char *side;
    TcsReport *reports; /* sorted by their contents */
    size_t count;
} TcsDispatch;

typedef struct {
    TcsState state;                         /* sorted, whatever order it came in */
    TcsDispatch dispatches[TCS_MOST_SIDES]; /* one for each side, by name */
    size_t dispatches_count;
} TcsOutcome;

/* `turn` must be within the bounds of its specs. It is not changed, but the outcome shares its
 * text and its lists of cells. */
const Error *tcs_resolve(Arena *arena, const TcsTypeSet *types, const TcsTurn *turn,
                         TcsOutcome *outcome);
