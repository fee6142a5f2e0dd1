/* The umpire's working copy of the state, for the length of one turn. */
#pragma once

#include "core/rulesets/tcs/state.h"
#include "core/rulesets/tcs/table.h"
#include "core/rulesets/tcs/types.h"

/* A set of sides, with a bit for each. */
typedef uint8_t TcsSides;

typedef struct TcsCounter {
    TcsUnit unit;
    const TcsType *type;
    unsigned side;
    struct TcsCounter *cargo;
    TcsCell was; /* at the look before */
    bool carried;
    bool moved; /* since the look before; at the first look, everyone has */
    bool just_dropped;
    bool just_deployed;
    bool just_assembled;
} TcsCounter;

typedef struct {
    TcsZone zone;
    bool lost;
} TcsWatch;

typedef struct {
    const char *name;
    TcsWatch **watches; /* sorted by name */
    size_t watches_count;
} TcsSide;

typedef struct {
    Arena *arena;
    TcsGrid grid;
    TcsGrid sight; /* the grid whose shapes control zones have (T8) */
    TcsOptions options;

    TcsSide sides[TCS_MOST_SIDES];
    unsigned sides_count;
    TcsCounter *counters;
    size_t counters_count;
    TcsTable numbers; /* side and number: one more than the counter's index */

    /* By cell. */
    TcsTable mines;        /* the sides that have one there */
    TcsTable obstructions; /* 1 if there is one */
    TcsTable impassable;   /* 1 if it is */

    unsigned impulse; /* 0 for the first look */
    TcsTable reports;
    size_t zone_tests;
} TcsBoard;

typedef struct {
    const TcsCell *cells;
    size_t count;
} TcsFootprint;

static inline TcsSides tcs_only(unsigned side)
{
    return (TcsSides)(1U << side);
}

static inline TcsSides tcs_enemies_of(unsigned side)
{
    return (TcsSides)~tcs_only(side);
}

/* T7. The cells that a unit occupies when its own cell is `*at`. */
static inline TcsFootprint tcs_footprint_at(const TcsCounter *counter, const TcsCell *at)
{
    if (counter->unit.deployed_count)
        return (TcsFootprint){counter->unit.deployed, counter->unit.deployed_count};
    return (TcsFootprint){at, counter->carried || tcs_is_safe_zone(*at) ? 0 : 1};
}

static inline TcsFootprint tcs_footprint(const TcsCounter *counter)
{
    return tcs_footprint_at(counter, &counter->unit.at);
}

/* T18 and T20. Only these halt an enemy, and only these are halted by contact. */
static inline bool tcs_holds_ground(const TcsType *type)
{
    return !type->air && !type->scout;
}

/* T12. */
static inline bool tcs_can_deploy(const TcsType *type)
{
    return !type->air && type->lift == TCS_NO_LIFT && type->speed > 0;
}

/* The side's index, or `sides_count` if it is not on the board. */
unsigned tcs_side_named(const TcsBoard *board, const char *name);

/* These two return NULL if the side has none such. */
TcsCounter *tcs_counter_numbered(const TcsBoard *board, unsigned side, int number);
TcsWatch *tcs_watch_named(const TcsSide *side, const char *name);

/* False if the side has a unit of that number already. */
bool tcs_enrol(TcsBoard *board, const TcsCounter *counter);

/* Replaces any zone of the same name. False if the side has no room for another. */
bool tcs_set_zone(Arena *arena, TcsSide *side, const TcsZone *zone);

/* False if the side has no such zone. */
bool tcs_remove_zone(TcsSide *side, const char *name);
