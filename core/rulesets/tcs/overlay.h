/* T8 and T15. What a page needs to shade control zones and line zones. */
#pragma once

#include "core/rulesets/tcs/state.h"

enum { TCS_LONGEST_LINE_DRAWN = 200 };

typedef struct {
    const char *side;
    const char *name;
    TcsCell *cells;
    size_t cells_count;
} TcsLine;

typedef struct {
    TcsLine *lines;
    size_t lines_count;
    TcsCell *near;
    size_t near_count;
    TcsCell *far;
    size_t far_count;
} TcsOverlay;

extern const Spec tcs_overlay_spec;

/* It reads the state's grid, options and zones. */
TcsOverlay tcs_overlay(Arena *arena, const TcsState *state);
