/* What a set of orders would do before anything moves: all that a page needs to draw them, and to
 * offer the next one, without knowing a rule. */
#pragma once

#include "core/rulesets/tcs/orders.h"
#include "core/rulesets/tcs/overlay.h"
#include "core/rulesets/tcs/turn.h"

enum { TCS_LONGEST_ROUTE_DRAWN = 120, TCS_MOST_CARGO_OFFERED = 100 };

typedef struct {
    int order; /* its place among those given */
    const char *code;
    const char *detail;
} TcsRefused;

/* Where a unit is bound, and what else it could be told. */
typedef struct {
    const char *side;
    int unit;
    TcsOrderKind *can;
    size_t can_count;
    int *cargo;
    size_t cargo_count;
    TcsCell *route;
    size_t route_count;
    int turns;
    TcsCell blocked_at;
    bool carried;
} TcsProspect;

typedef struct {
    TcsRefused *refusals;
    size_t refusals_count;
    TcsState state;
    TcsProspect *prospects; /* one for each of the state's units, in their order */
    size_t prospects_count;
    TcsOverlay overlay;
} TcsPlan;

extern const Spec tcs_plan_spec;

/* Of a board whose orders have been carried out. It has no refusals. */
TcsPlan tcs_plan_of(const TcsBoard *board);

/* Passes over each order that is refused. An error is a fault in the state. */
const Error *tcs_plan(Arena *arena, const TcsTypeSet *types, const TcsTurn *turn, TcsPlan *plan);
