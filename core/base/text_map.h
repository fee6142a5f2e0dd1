/* A map from texts to pointers, which lives in an arena. */
#pragma once

#include "core/base/arena.h"

typedef struct TextMap TextMap;

TextMap *text_map_new(Arena *arena);

/* NULL if the key has no value. */
void *text_map_get(const TextMap *map, const char *key);

/* Where the key's value is kept, which is NULL at first. The key is not copied. */
void **text_map_slot(TextMap *map, const char *key);
