/* A hash table from texts to pointers. Start one with `TextMap map = {.arena = arena}`. */
#pragma once

#include "core/base/arena.h"

typedef struct {
    Arena *arena;
    struct TextMapSlot *slots;
    size_t capacity;
    size_t count;
} TextMap;

/* NULL if there is none. */
void *text_map_get(const TextMap *map, const char *key);

/* A key that is new is kept, and not copied. */
void text_map_put(TextMap *map, const char *key, const void *value);
