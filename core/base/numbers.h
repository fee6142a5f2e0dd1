#pragma once

#include <math.h>

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

/* These take the noise out of 0.1 + 0.2, and never give -0. */
static inline double to_three_places(double number)
{
    return round(number * 1e3) / 1e3 + 0.0;
}

static inline double to_six_places(double number)
{
    return round(number * 1e6) / 1e6 + 0.0;
}
