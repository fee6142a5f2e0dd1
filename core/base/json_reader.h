/* JSON text to a jansson tree that lives in an arena, under its cap. */
#pragma once

#include "core/base/error.h"

#include <jansson.h>

/* Sets jansson's allocator and hash seed, which are global. Call it before any thread starts. */
void json_reader_setup(void);

/* The arena owns the tree: never change it or its reference counts. Every number is a real. An
 * escaped NUL arrives as U+0001, which no field takes, so the field can be named. */
const Error *json_read(Arena *arena, const char *bytes, size_t length, json_t **tree);
