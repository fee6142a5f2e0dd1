#include "core/formats/roster/json.h"

#include "core/base/json_reader.h"
#include "core/formats/roster/elements.h"
#include "core/formats/roster/refusals.h"

#include <string.h>

enum {
    MOST_ATTRIBUTES = 64,
    /* These bound jansson's tree. A real roster has 11 containers and 45 values in a kilobyte. */
    MOST_CONTAINERS = 60000,
    MOST_VALUES = 250000,
};

/* Refuses, without building anything, what would make too deep or too large a tree. */
static const Error *measure(Bytes text)
{
    JsonSize size = json_measure(text.bytes, text.length);
    if (size.depth > MOST_XML_DEPTH)
        return &roster_too_deep;
    return size.containers > MOST_CONTAINERS || size.values > MOST_VALUES ? &roster_too_large
                                                                          : NULL;
}

/* A copy with a space for each escaped NUL and each bare control character in a string. */
static const char *without_controls(Arena *arena, Bytes text)
{
    char *copy = text_copy(arena, text.bytes, text.length);
    bool in_string = false;
    for (size_t at = 0; at < text.length; at++) {
        in_string ^= copy[at] == '"';
        if (in_string && (unsigned char)copy[at] < ' ')
            copy[at] = ' ';
        if (copy[at] == '\\' && text_starts_with(copy + ++at, "u0000"))
            copy[at + 3] = '2';
    }
    return copy;
}

static void release(void *tree)
{
    json_decref(tree);
}

/* For what json_read refuses. Of a key that appears twice, the last stands. */
static const Error *load_leniently(Arena *arena, Bytes text, json_t **tree)
{
    json_error_t failure;
    *tree = json_loads(without_controls(arena, text), JSON_DECODE_INT_AS_REAL, &failure);
    arena_defer(arena, release, *tree);
    if (*tree)
        return NULL;
    bool cut_off = json_error_code(&failure) == json_error_premature_end_of_input;
    return error_new(arena, ERROR_INVALID, "malformed_json",
                     "This cannot be read as JSON: %s, at line %d.",
                     cut_off ? "it is cut off" : "its syntax is wrong", failure.line);
}

/* As XML would have it. NULL for null, an object or an array. */
static const char *scalar_text(Arena *arena, json_t *value)
{
    if (json_is_number(value))
        return text_format(arena, "%.15g", json_number_value(value));
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    return json_string_value(value);
}

static const Error *open_element(Draft *draft, const char *name, json_t *object)
{
    const char *attributes[2 * MOST_ATTRIBUTES + 1] = {0};
    size_t filled = 0;
    const char *key;
    json_t *member;
    json_object_foreach (object, key, member) {
        const char *value = scalar_text(draft->mender.arena, member);
        if (value && filled < COUNT_OF(attributes) - 1) {
            attributes[filled++] = key;
            attributes[filled++] = value;
        }
    }
    return draft_handlers.open(draft, name, attributes);
}

static const Error *read_element(Draft *draft, const char *name, json_t *object);

/* Some converters keep the plural as an object, or write a lone item with no array around it. */
static const Error *read_member(Draft *draft, const char *key, json_t *member)
{
    const Element *element = element_named(key);
    if (element && json_is_object(member))
        return read_element(draft, json_object_get(member, "name") ? element->name : key, member);
    const Error *error = NULL;
    for (size_t i = 0; element && !error && i < json_array_size(member); i++)
        if (json_is_object(json_array_get(member, i)))
            error = read_element(draft, element->name, json_array_get(member, i));
    return error;
}

static const Error *read_element(Draft *draft, const char *name, json_t *object)
{
    const Error *error = open_element(draft, name, object);
    const char *key;
    json_t *member;
    json_object_foreach (object, key, member)
        if (!error)
            error = read_member(draft, key, member);
    const char *text = scalar_text(draft->mender.arena, json_object_get(object, "$text"));
    return error ? error : draft_handlers.close(draft, name, text ? text : "");
}

/* Game data is too large to be worth building, and its first key says what it is. */
static const char *first_key(Arena *arena, Bytes text)
{
    const char *end = text.bytes + text.length;
    const char *opening = memchr(text.bytes, '"', text.length);
    const char *closing = opening ? memchr(opening + 1, '"', (size_t)(end - opening - 1)) : NULL;
    return closing ? text_copy(arena, opening + 1, (size_t)(closing - opening - 1)) : NULL;
}

const Error *roster_json_read(Arena *arena, Bytes text, Draft *draft)
{
    json_t *tree = NULL;
    const Error *error = game_data(arena, first_key(arena, text));
    if (!error)
        error = measure(text);
    if (!error && json_read(arena, text.bytes, text.length, &tree))
        error = load_leniently(arena, text, &tree);
    if (error)
        return error;
    json_t *roster = json_object_get(tree, "roster");
    if (!roster && json_object_get(tree, "forces"))
        roster = tree;
    if (!json_is_object(roster))
        return not_a_roster(arena, "JSON of another kind");
    return read_element(draft, "roster", roster);
}
