#include "core/rulesets/explanation.h"

void explain(Arena *arena, Explanation *explanation, const char *format, ...)
{
    explanation->lines = arena_grow(arena, explanation->lines, explanation->count,
                                    &explanation->capacity, sizeof *explanation->lines);
    va_list arguments;
    va_start(arguments, format);
    explanation->lines[explanation->count++] = text_vformat(arena, format, arguments);
    va_end(arguments);
}
