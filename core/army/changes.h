/* What differs between two states of an army. Parts are matched by their ids. */
#pragma once

#include "core/army/judged_army.h"

typedef enum { CHANGE_ADDED, CHANGE_REMOVED, CHANGE_MOVED, CHANGE_ALTERED } ChangeKind;

typedef struct {
    ChangeKind kind;
    const char *id; /* NULL for the army as a whole */
    const char *name;
    const char *detail;
} Change;

typedef struct {
    Number points_before;
    Number points_after;
    const char *verdict_before;
    const char *verdict_after;
    Change *changes;
    size_t changes_count;
    size_t changes_capacity;
    Violation *new_violations;
    size_t new_violations_count;
} Comparison;

extern const Spec comparison_spec;

const Comparison *army_compare(Arena *arena, const JudgedArmy *before, const JudgedArmy *after);
