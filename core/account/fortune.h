/* One side's luck over a battle, against the exact odds of each roll. */
#pragma once

#include "core/referee/stakes.h"

/* The rolls that were for one thing, such as hits. */
typedef struct {
    const char *measure;
    int rolls;
    Number expected;
    Number got;
} Yield;

typedef struct {
    int rolls;
    Yield *measures;
    size_t measures_count;
    size_t measures_capacity;
    double sum_of_ranks;

    /* Once it has been judged. */
    Number rank;   /* the mean; not given if there was no roll */
    Number margin; /* how far from 0.5 fair dice seldom take it */
    const char *verdict;
} Fortune;

extern const Spec fortune_spec;

void fortune_add(Arena *arena, Fortune *fortune, const Luck *luck);

/* Follows the last roll. */
void fortune_judge(Fortune *fortune);
