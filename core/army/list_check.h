/* What a rule system says of an army list. */
#pragma once

#include "core/army/sheet.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    const char *code;
    Severity severity;
    const char *pointer; /* into the list */
    const char *detail;  /* a sentence that a player can act on */
} Violation;

typedef struct {
    bool legal; /* no errors */
    Violation *violations;
    size_t violations_count;
    size_t violations_capacity;
    Sheet sheet;
} ListCheck;

extern const Spec violation_spec;
extern const Spec list_check_spec;

/* A check that has found nothing wrong yet. */
ListCheck *list_check_new(Arena *arena);

PRINTF_LIKE(6, 7)
void list_check_add(Arena *arena, ListCheck *check, Severity severity, const char *code,
                    const char *pointer, const char *format, ...);

/* Adds the violations of `other`. */
void list_check_join(Arena *arena, ListCheck *check, const ListCheck *other);

/* Holds the sheet's points to the limit in its heading. Call it once every line is there. */
void list_check_limit(Arena *arena, ListCheck *check);

/* Violations as a JSON list, and back again. */
const char *violations_json(Arena *arena, const Violation *violations, size_t count);
const Violation *violations_read(Arena *arena, json_t *list, size_t *count);
