#include "core/base/json_reader.h"

#include <stdlib.h>
#include <string.h>

/* jansson's hooks take no context, so this stands in for one, for the length of one call. */
static _Thread_local Arena *reading_into;

/* jansson's lexer overlooks a failed allocation, and then writes past its buffer. So it is never
 * told of one: all that it holds is in the arena, and it is abandoned where it stands. */
static void *allocate(size_t size)
{
    Arena *arena = reading_into;
    if (!arena)
        return malloc(size);
    void *memory = arena_try_alloc(arena, size);
    if (!memory) {
        reading_into = NULL;
        arena_exhausted(arena);
    }
    return memory;
}

static void release(void *memory)
{
    if (!reading_into)
        free(memory);
}

void json_reader_setup(void)
{
    json_set_alloc_funcs(allocate, release);
    json_object_seed(0);
}

static json_t *load(Arena *arena, const char *bytes, size_t length, json_error_t *failure)
{
    reading_into = arena;
    json_t *tree = json_loadb(
        bytes, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, failure);
    reading_into = NULL;
    return tree;
}

static const char *replace_escaped_nuls(Arena *arena, const char *bytes, size_t length)
{
    char *copy = text_copy(arena, bytes, length);
    for (size_t at = 0; at < length; at++) {
        if (text_starts_with(copy + at, "\\u0000"))
            copy[at + 5] = '1';
        at += copy[at] == '\\';
    }
    return copy;
}

static const char *describe(enum json_error_code code)
{
    switch (code) {
    case json_error_invalid_utf8:
        return "it is not UTF-8";
    case json_error_duplicate_key:
        return "a key appears twice";
    case json_error_stack_overflow:
        return "it is nested too deeply";
    case json_error_premature_end_of_input:
        return "it ends too soon";
    case json_error_numeric_overflow:
        return "a number is too large";
    default:
        return "its syntax is wrong";
    }
}

const Error *json_read(Arena *arena, const char *bytes, size_t length, json_t **tree)
{
    *tree = NULL;
    /* jansson skips a NUL that follows a number or a keyword. */
    if (length && memchr(bytes, '\0', length))
        return error_new(arena, ERROR_MALFORMED, "malformed_json",
                         "This cannot be read as JSON: it holds a NUL byte.");
    json_error_t failure;
    *tree = load(arena, bytes, length, &failure);
    if (!*tree && (json_error_code(&failure) == json_error_null_character ||
                   json_error_code(&failure) == json_error_null_byte_in_key))
        *tree = load(arena, replace_escaped_nuls(arena, bytes, length), length, &failure);
    if (*tree)
        return NULL;
    /* jansson's own message quotes the input, which may be a password or not be UTF-8. */
    return error_new(arena, ERROR_MALFORMED, "malformed_json",
                     "This cannot be read as JSON: %s, at line %d, column %d.",
                     describe(json_error_code(&failure)), failure.line, failure.column);
}

JsonSize json_measure(const char *bytes, size_t length)
{
    JsonSize size = {0};
    long depth = 0;
    bool in_string = false;
    for (size_t at = 0; at < length; at++) {
        char byte = bytes[at];
        in_string ^= byte == '"';
        if (in_string) {
            at += byte == '\\';
            continue;
        }
        bool opens = byte == '{' || byte == '[';
        depth += opens - (byte == '}' || byte == ']');
        size.depth = depth > size.depth ? depth : size.depth;
        size.containers += opens;
        size.values += byte == ',';
    }
    return size;
}

const char *json_text_at(json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

json_t *json_new_object(Arena *arena)
{
    reading_into = arena;
    json_t *object = json_object();
    reading_into = NULL;
    return object;
}

void json_put(Arena *arena, json_t *object, const char *key, json_t *value)
{
    reading_into = arena;
    if (value)
        json_object_set_nocheck(object, key, value);
    else
        json_object_del(object, key);
    reading_into = NULL;
}

void json_put_text(Arena *arena, json_t *object, const char *key, const char *text)
{
    reading_into = arena;
    json_put(arena, object, key, json_string_nocheck(text));
}

void json_change_text(Arena *arena, json_t *string, const char *text)
{
    reading_into = arena;
    json_string_set_nocheck(string, text);
    reading_into = NULL;
}

void json_put_number(Arena *arena, json_t *object, const char *key, double number)
{
    reading_into = arena;
    json_put(arena, object, key, json_real(number));
}
