/* Bytes that grow in an arena. Start one with `Buffer buffer = {.arena = arena}`. */
#pragma once

#include "core/base/arena.h"

typedef struct {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

/* Makes room for this many more bytes at once, to save growing by steps. */
void buffer_reserve(Buffer *buffer, size_t length);

void buffer_add(Buffer *buffer, const char *bytes, size_t length);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);

/* Empties it, and keeps its room. */
void buffer_clear(Buffer *buffer);

/* The bytes so far, followed by a NUL. */
const char *buffer_text(const Buffer *buffer);
