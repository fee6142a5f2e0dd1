/* When groups and armies break: B18 in docs/book-of-war.md. */
#pragma once

#include "core/rulesets/ruleset.h"

typedef enum { BREAK_BY_UNITS, BREAK_BY_MODELS, BREAK_BY_POINTS } BowMeasure;

typedef struct {
    BowMeasure break_by;
} BowOptions;

typedef struct {
    int models;
    int lost;
    int points;
} BowCasualties;

/* Of a group or an army, in any one measure. */
typedef struct {
    int size;
    int lost;
} BowLosses;

extern const Spec bow_options_spec;

/* The losses that break a group or an army of this size, in any one measure. */
int bow_break_point(int size);
bool bow_breaks(BowLosses losses);

void bow_count_unit(BowLosses *group, const BowCasualties *unit, BowMeasure measure);
void bow_count_group(BowLosses *army, BowLosses group, bool broken);

extern const Spec bow_break_spec;
extern const Spec bow_break_reply_spec;
const Error *bow_break_run(Arena *arena, const Roller *roller, const void *input,
                           const void **output);
