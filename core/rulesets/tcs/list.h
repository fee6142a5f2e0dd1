/* An order of battle, and its check: T5 and T6 in docs/tcs.md. */
#pragma once

#include "core/army/list_check.h"
#include "core/rulesets/tcs/types.h"

typedef struct {
    int number;
    bool number_given;
    const char *type;
    const char *name;
    int points;
} TcsListUnit;

typedef struct {
    const char *faction;
    int points_limit;
    TcsListUnit *units;
    size_t units_count;
} TcsList;

extern const Spec tcs_list_spec;

const ListCheck *tcs_check(Arena *arena, const TcsTypeSet *types, const TcsList *list);
