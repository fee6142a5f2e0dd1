/* Exact odds. Ways are counted in whole numbers of any size, and divided only at the end. */
#pragma once

#include "core/base/spec.h"

#include <gmp.h>

typedef struct {
    const char *exact; /* in lowest terms; "0" and "1" at the ends */
    Number value;      /* to six places */
} Chance;

extern const Spec chance_spec;

/* How many ways there are to each count, from 0 to size - 1. The arena owns the numbers. */
typedef struct {
    mpz_t *ways;
    size_t size;
} Tally;

/* With no ways to anything yet. */
Tally tally_new(Arena *arena, size_t size);

/* The total of `dice` like dice, where face f counts scores[f - 1], which is not negative. */
Tally tally_of_dice(Arena *arena, const int *scores, int sides, size_t dice);

/* The same throws, with every count above `most` taken as `most`. */
Tally tally_capped(Arena *arena, Tally tally, size_t most);

/* The chance of each count, up to the highest that can occur. Sets `*count` to how many that is. */
Chance *tally_distribution(Arena *arena, Tally tally, size_t *count);

/* `count` is below the tally's size. */
Chance tally_exactly(Arena *arena, Tally tally, size_t count);
Chance tally_at_least(Arena *arena, Tally tally, size_t least);

/* The expected count, to six places. */
Number tally_mean(Tally tally);

/* `ways` in `total`, which is not zero. */
Chance chance_of(Arena *arena, unsigned long ways, unsigned long total);
