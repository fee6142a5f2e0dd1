/* Who goes first: B8 in docs/book-of-war.md. */
#pragma once

#include "core/rulesets/ruleset.h"

enum { BOW_ROLL_AGAIN = -1 };

/* 0 or 1, or BOW_ROLL_AGAIN. Each list has the two sides in order. */
int bow_initiative_winner(const int *will, const int *roll);

/* Of the 36 throws, those that the side with `will` wins. */
unsigned long bow_ways_to_win(int will, int other_will);

extern const Spec bow_initiative_spec;
extern const Spec bow_initiative_reply_spec;
const Error *bow_initiative_run(Arena *arena, const Roller *roller, const void *input,
                                const void **output);
