/* Writes compact JSON straight into a buffer. `key` is NULL in an array and at the top. */
#pragma once

#include "core/base/buffer.h"

#include <jansson.h>

typedef struct {
    Buffer out;
    bool after_value;
} JsonWriter;

JsonWriter jw_start(Arena *arena);
const char *jw_finish(const JsonWriter *json);

void jw_object(JsonWriter *json, const char *key);
void jw_end_object(JsonWriter *json);
void jw_array(JsonWriter *json, const char *key);
void jw_end_array(JsonWriter *json);

/* Continues the written object `object`, which has at least one member. End it again. */
JsonWriter jw_reopen(Arena *arena, const char *object);

/* NULL is written as null. */
void jw_text(JsonWriter *json, const char *key, const char *text);
void jw_texts(JsonWriter *json, const char *key, const char *const *texts, size_t count);
void jw_number(JsonWriter *json, const char *key, double number);
void jw_bool(JsonWriter *json, const char *key, bool value);
void jw_tree(JsonWriter *json, const char *key, json_t *tree);

/* A value that is JSON already. NULL is written as null. */
void jw_raw(JsonWriter *json, const char *key, const char *value);
