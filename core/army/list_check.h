/* What a rule system says of an army list. */
#pragma once

#include "core/base/spec.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    const char *code;
    Severity severity;
    const char *pointer; /* into the list */
    const char *detail;  /* a sentence that a player can act on */
} Violation;

typedef struct {
    const char *faction; /* as the list names it, or NULL */
    bool legal;          /* no errors */
    int points;
    Violation *violations;
    size_t violations_count;
    size_t violations_capacity;
} ListCheck;

extern const Spec violation_spec;
extern const Spec list_check_spec;

/* A check that has found nothing wrong yet. */
ListCheck *list_check_new(Arena *arena);

PRINTF_LIKE(6, 7)
void list_check_add(Arena *arena, ListCheck *check, Severity severity, const char *code,
                    const char *pointer, const char *format, ...);

/* Call it once the points are summed. A limit of 0 is none. */
void list_check_limit(Arena *arena, ListCheck *check, int points_limit);
