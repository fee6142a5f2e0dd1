/* JSON text to a jansson tree that lives in an arena, under its cap. */
#pragma once

#include "core/base/error.h"

#include <jansson.h>

/* Sets jansson's allocator and hash seed, which are global. Call it before any thread starts. */
void json_reader_setup(void);

/* The arena owns the tree: change it only with the functions below. Every number is a real. An
 * escaped NUL arrives as U+0001, which no field takes, so the field can be named. */
const Error *json_read(Arena *arena, const char *bytes, size_t length, json_t **tree);

/* How large a tree the text would make, found without building it. */
typedef struct {
    long depth;
    size_t containers; /* objects and arrays, which are most of its memory */
    size_t values;
} JsonSize;

JsonSize json_measure(const char *bytes, size_t length);

/* NULL unless that member is there, and is text. */
const char *json_text_at(json_t *object, const char *key);

/* For trees that the arena owns. A NULL value takes the member out. */
json_t *json_new_object(Arena *arena);
void json_put(Arena *arena, json_t *object, const char *key, json_t *value);
void json_put_text(Arena *arena, json_t *object, const char *key, const char *text);
void json_change_text(Arena *arena, json_t *string, const char *text);
void json_put_number(Arena *arena, json_t *object, const char *key, double number);
