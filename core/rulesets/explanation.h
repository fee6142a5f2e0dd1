/* How a tool's reply explains itself: a line for each step. */
#pragma once

#include "core/base/spec.h"

typedef struct {
    const char **lines;
    size_t count;
    size_t capacity;
} Explanation;

/* The field of a reply that has an Explanation named `explanation`. */
// clang-format off
#define EXPLANATION_FIELD(Type) \
    .name = "explanation", .kind = FIELD_TEXT, .offset = offsetof(Type, explanation.lines), \
    .list = true, .count_offset = offsetof(Type, explanation.count), \
    .about = "How the answer was reached, a step to a line."
// clang-format on

PRINTF_LIKE(3, 4) void explain(Arena *arena, Explanation *explanation, const char *format, ...);
