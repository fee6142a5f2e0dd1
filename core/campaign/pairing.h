/* Who plays whom in a round. Players are known by their index in the field. */
#pragma once

#include "core/campaign/settings.h"

enum { NO_OPPONENT = -1 };

typedef struct {
    int points;
    int byes; /* that they have had */
    int team; /* 0 for none */
    int seed; /* their order of entry, which no result changes */
} Contender;

typedef struct {
    LeagueFormat format;         /* round robin or Swiss */
    int round;                   /* from 1 */
    const Contender *contenders; /* the active players, in the table's order */
    size_t contenders_count;     /* from 2 to MOST_ENTRANTS */
    const IntPair *meetings;     /* one for each earlier game or fixture between two of them */
    size_t meetings_count;
} PairingField;

typedef struct {
    IntPair *pairs; /* the top table first; a bye is last, and its `second` is NO_OPPONENT */
    size_t count;
} Pairing;

/* Pairs everyone exactly once. In order of importance: the bye goes to someone who has had the
 * fewest; there are as few rematches as there can be, between those who have met least; and then
 *   - in a round robin, an unchanged field has all met once every cycle of rounds;
 *   - in a Swiss, the bye goes low, team-mates are kept apart, opponents are close on points, and
 *     the top half of those on the same points plays the bottom half.
 * The higher-placed of a pair is its `first`. The same field always gives the same pairing. */
Pairing pair_round(Arena *arena, const PairingField *field);
