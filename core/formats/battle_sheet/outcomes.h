/* How people write the end of a game in one cell. */
#pragma once

#include "core/battle/report.h"
#include "core/formats/battle_sheet/spellings.h"

enum { LONGEST_SCORE = 23 };

typedef struct {
    char halves[2][LONGEST_SCORE + 1];
} ScorePair;

/* An empty cell, a dash, TBD and the like. */
bool says_nothing(Spellings *spellings, const char *text);

/* W, lost, 0.5, ½, Major Victory and the like. Anything else is no result. */
Result result_written(Spellings *spellings, const char *text);

/* An X, which ticks a column headed Winner or Draw, and is a draw among 1s and 2s. */
bool is_cross(const char *text);

/* Splits 12-4, 12 : 4 or ½–½. */
bool score_pair(const char *text, ScorePair *pair);

/* The first side's result if the pair is 1-0, 0-1 or ½-½, or else none. */
Result pair_result(const ScorePair *pair);

Result result_opposite(Result result);
